import { isTokenString, isTokenURL, tokenize } from '@csstools/css-tokenizer';
import parseSrcset from 'parse-srcset';
import { parse, type DefaultTreeAdapterTypes as Tree } from 'parse5';

/** An address as it was written, before it is resolved. */
export interface FoundLink {
  address: string;
  /** True if it is requested, or run, with no click. */
  loads: boolean;
}

export interface HtmlLinks {
  found: FoundLink[];
  /** The text outside links, which a renderer may turn into more of them. */
  prose: string[];
}

const ADDRESS = new Set(
  'href src poster action formaction background data cite longdesc manifest codebase archive lowsrc dynsrc'.split(
    ' ',
  ),
);
const ADDRESS_LIST = new Set(['ping', 'attributionsrc']);
const SOURCE_SET = new Set(['srcset', 'imagesrcset']);
const CSS_VALUE = new Set(
  'style fill stroke filter mask clip-path cursor marker-start marker-mid marker-end'.split(' '),
);
const SVG_ANIMATION = new Set(['animate', 'set']);
const ANIMATED_VALUE = new Set(['values', 'from', 'to', 'by']);
const NEEDS_A_CLICK = new Set(['a', 'area', 'form', 'button', 'base', 'blockquote', 'q']);

/** A script can reach any address, so it is reported as one that no host list allows. */
const SCRIPT = 'javascript:';
const MAX_FRAME_DEPTH = 4;

/** Every string counts, since `@import` and `image-set()` take bare ones. */
function inCss(css: string): string[] {
  return tokenize({ css }).flatMap((token) =>
    isTokenURL(token) || isTokenString(token) ? [token[4].value] : [],
  );
}

function inRefresh(content: string): string[] {
  const target = /^\s*[\d.]+[\s;,]+(?:url\s*=\s*)?['"]?([^'"]*)/i.exec(content)?.[1];
  return target ? [target] : [];
}

function inAttribute(tag: string, name: string, value: string): string[] {
  if (ADDRESS.has(name)) return [value];
  if (ADDRESS_LIST.has(name)) return value.split(/\s+/);
  if (SOURCE_SET.has(name)) return parseSrcset(value).map((source) => source.url);
  if (CSS_VALUE.has(name)) return inCss(value);
  if (tag === 'meta' && name === 'content') return inRefresh(value);
  if (SVG_ANIMATION.has(tag) && ANIMATED_VALUE.has(name)) {
    return [...value.split(';'), ...inCss(value)];
  }
  return /^on[a-z]{3}/.test(name) ? [SCRIPT] : [];
}

function textOf(element: Tree.Element): string {
  return element.childNodes.map((child) => ('value' in child ? child.value : '')).join('');
}

function inElement(element: Tree.Element, frameDepth: number): FoundLink[] {
  const tag = element.tagName;
  const loading = (address: string) => ({ address, loads: true });
  const inAttributes = element.attrs.flatMap(({ name, value }) => {
    if (name === 'srcdoc') {
      return frameDepth < MAX_FRAME_DEPTH
        ? readHtml(value, frameDepth + 1).found
        : [loading('about:srcdoc')];
    }
    const loads = CSS_VALUE.has(name) || !NEEDS_A_CLICK.has(tag);
    return inAttribute(tag, name, value).map((address) => ({ address, loads }));
  });
  if (tag === 'style') return [...inAttributes, ...inCss(textOf(element)).map(loading)];
  return tag === 'script' ? [...inAttributes, loading(SCRIPT)] : inAttributes;
}

function* nodesOf(document: Tree.Document): Generator<Tree.Node> {
  // A stack, not recursion: the text may nest tags thousands deep.
  const pending: Tree.Node[] = [document];
  for (let node = pending.pop(); node; node = pending.pop()) {
    yield node;
    if ('content' in node) pending.push(node.content);
    if ('childNodes' in node) for (const child of node.childNodes.toReversed()) pending.push(child);
  }
}

/** The trees that different readers would build from the same markup. */
function treesOf(html: string): Tree.Document[] {
  // A tag left open at the end would be closed by the page around the message.
  const closed = `${html} '">`;
  // parse5 drops tags inside <select>; current browsers keep them and load their images.
  const markup = closed.replace(/<(\/?)select/gi, '<$1x-select');
  const trees = [parse(markup, { scriptingEnabled: false })];
  if (/<noscript|<select/i.test(html)) trees.push(parse(markup), parse(closed));
  return trees;
}

/** The addresses in every attribute and style sheet of some HTML. Nothing is requested. */
export function readHtml(html: string, frameDepth = 0): HtmlLinks {
  const found: FoundLink[][] = [];
  const prose: string[] = [];
  for (const node of treesOf(html).flatMap((tree) => [...nodesOf(tree)])) {
    if ('tagName' in node) found.push(inElement(node, frameDepth));
    else if ('value' in node && node.parentNode?.nodeName !== 'a') prose.push(node.value);
  }
  return { found: found.flat(), prose };
}
