import { colord, extend, type Colord, type Plugin } from 'colord';
import a11y from 'colord/plugins/a11y';
import names from 'colord/plugins/names';
import type { Element } from 'domhandler';
import type { Declared } from './cascade.ts';

extend([a11y, names] as Plugin[]);

/** What an element hands down to the text inside it. */
export interface Look {
  ink: Colord;
  /** Missing over a picture, where the contrast cannot be known. */
  paper?: Colord;
  pixels: number;
  isInvisible: boolean;
  /** Why nothing inside it is drawn, whatever its children say. */
  gone?: string;
}

export const PAGE: Look = {
  ink: colord('black'),
  paper: colord('white'),
  pixels: 16,
  isInvisible: false,
};

const LEAST_CONTRAST = 1.2;
const LEAST_PIXELS = 3;
const FAINTEST = 0.1;
const OFF_SCREEN = 900;

function pixelsIn(length = '', inherited = PAGE.pixels): number | undefined {
  const [, digits, unit = ''] = /^(-?[\d.]+)(px|pt|r?em|%|vw|vh)?(?![a-z\d.])/.exec(length) ?? [];
  const scale = { pt: 4 / 3, em: inherited, rem: 16, '%': inherited / 100, vw: 10, vh: 10 }[unit];
  return digits === undefined ? undefined : Number(digits) * (scale ?? 1);
}

function colourIn(value = ''): Colord | undefined {
  return (value.match(/\w+\([^)]*\)|\S+/g) ?? [])
    .flatMap((word) => [colord(word), colord(`#${word.length === 6 ? word : ''}`)])
    .find((colour) => colour.isValid());
}

function whyGone({ attribs }: Element, style: Declared): string | undefined {
  const size = (property: string) => pixelsIn(style[property]);
  const isClipped = ['overflow', 'overflow-x', 'overflow-y'].some((each) =>
    /hidden|clip/.test(style[each] ?? ''),
  );
  if (style.display === 'none') return 'display: none';
  if ('hidden' in attribs && !style.display) return 'the hidden attribute';
  if (parseFloat(style.opacity ?? '1') < FAINTEST) return `opacity: ${style.opacity}`;
  if (/^scale[xy]?\(\s*0\s*[,)]/.test(style.transform ?? '')) return 'scaled to nothing';
  if (
    (isClipped &&
      ['height', 'max-height', 'width', 'max-width'].some((p) => (size(p) ?? 2) <= 1)) ||
    /^rect\(([01](px)?[ ,]*){4}\)/.test(style.clip ?? '') ||
    /^inset\((50|100)%\)/.test(style['clip-path'] ?? '')
  )
    return 'clipped to nothing';
  const shifts = ['left', 'top', 'right', 'text-indent', 'margin-left', 'margin-top'];
  return shifts.some((property) => (size(property) ?? 0) < -OFF_SCREEN)
    ? 'moved off the screen'
    : undefined;
}

export function lookOf(element: Element, style: Declared, parent: Look): Look {
  const { attribs, name } = element;
  const isPicture =
    'background' in attribs ||
    /url\(|gradient/.test(`${style.background}${style['background-image']}`);
  const paper = colourIn(style['background-color'] ?? style.background ?? attribs.bgcolor);
  const linkInk = name === 'a' && 'href' in attribs ? 'blue' : undefined;
  const size = style['font-size'] ?? style.font?.match(/(?:^|\s)([\d.]+(?:px|pt|em)|0)\b/)?.[1];
  return {
    ink: colourIn(style.color ?? attribs.color ?? attribs.text ?? linkInk) ?? parent.ink,
    paper: isPicture ? undefined : paper && paper.alpha() > 0.5 ? paper : parent.paper,
    pixels: size === undefined ? parent.pixels : (pixelsIn(size, parent.pixels) ?? PAGE.pixels),
    isInvisible: style.visibility ? /hidden|collapse/.test(style.visibility) : parent.isInvisible,
    gone: parent.gone ?? whyGone(element, style),
  };
}

/** Why a person would not see text with this look, if they would not. */
export function whyUnseen({ ink, paper, pixels, isInvisible, gone }: Look): string | undefined {
  if (gone) return gone;
  if (isInvisible) return 'visibility: hidden';
  if (pixels < LEAST_PIXELS) return `letters ${Number(pixels.toFixed(1))}px high`;
  if (ink.alpha() < FAINTEST) return 'transparent letters';
  const named = (colour: Colord) => colour.toName() ?? colour.toHex();
  return paper && ink.contrast(paper) < LEAST_CONTRAST
    ? `${named(ink)} on ${named(paper)}`
    : undefined;
}
