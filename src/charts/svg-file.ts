const SVG = 'http://www.w3.org/2000/svg';
const PAINT = ['fill', 'stroke', 'font-size', 'font-weight'];
const PAGE_ONLY = ['class', 'style', 'role', 'tabindex'];
const MARGIN = 16;
const HEAD = 44;
const LETTER = 7.2;

function element(name: string, attributes: Record<string, string | number>, text = ''): Element {
  const made = document.createElementNS(SVG, name);
  for (const [key, value] of Object.entries(attributes)) made.setAttribute(key, String(value));
  made.textContent = text;
  return made;
}

/** A chart as a file of its own: titled, on a background, with the page's colours written in. */
export function svgFile(chart: SVGSVGElement, card: Element, title: string, note: string): string {
  const copy = chart.cloneNode(true) as SVGSVGElement;
  const copies = [copy, ...copy.querySelectorAll('*')];
  for (const [index, original] of [chart, ...chart.querySelectorAll('*')].entries()) {
    const style = getComputedStyle(original);
    for (const name of PAINT) copies[index]?.setAttribute(name, style.getPropertyValue(name));
    for (const name of PAGE_ONLY) copies[index]?.removeAttribute(name);
  }
  for (const [name, value] of Object.entries({
    x: MARGIN,
    y: MARGIN + HEAD,
    overflow: 'visible',
  })) {
    copy.setAttribute(name, String(value));
  }

  const { backgroundColor, color, fontFamily } = getComputedStyle(card);
  const wanted = Math.max(
    chart.width.baseVal.value,
    title.length * LETTER,
    note.length * LETTER * 0.85,
  );
  const [width, height] = [
    Math.ceil(wanted) + MARGIN * 2,
    chart.height.baseVal.value + HEAD + MARGIN * 2,
  ];
  const viewBox = `0 0 ${width} ${height}`;
  const file = element('svg', { width, height, viewBox, 'font-family': fontFamily, fill: color });
  file.append(
    element('title', {}, title),
    element('rect', { width, height, fill: backgroundColor }),
    element('text', { x: MARGIN, y: MARGIN + 12, 'font-size': 13, 'font-weight': 600 }, title),
    element('text', { x: MARGIN, y: MARGIN + 29, 'font-size': 12, opacity: 0.75 }, note),
    copy,
  );
  return new XMLSerializer().serializeToString(file);
}
