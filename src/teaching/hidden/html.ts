import { selectAll } from 'css-select';
import { isComment, isTag, isText, type AnyNode, type Element } from 'domhandler';
import { parse } from 'parse5';
import { adapter } from 'parse5-htmlparser2-tree-adapter';
import { cascadeOf } from './cascade.ts';
import { joinedUp, Unreadable, wordsIn, type Piece } from './pieces.ts';
import { lookOf, PAGE, whyUnseen, type Look } from './styling.ts';

const DEEPEST = 400;
const BLOCK = /^(p|div|br|hr|li|tr|table|h[1-6]|blockquote|pre|section|article|header|footer)$/;
const NEVER_DRAWN = ['script', 'template', 'noembed', 'noframes', 'iframe', 'datalist'];
const WORDY_ATTRIBUTE = /^(alt|title|aria-label|content|value|placeholder|data-.*)$/;

/** A label or a description is usually shorter than this. An instruction is usually not. */
const SENTENCE = 7;
/** Templates mark their parts with comments shorter than this, such as “end header”. */
const LABEL = 3;
const OUTLOOK = 'a comment for Outlook';

const textOf = (element: Element) =>
  element.children.map((child) => (isText(child) ? child.data : '')).join('');

function aside(text: string, veil: Piece['veil'], how: string, least: number): Piece[] {
  const words = wordsIn(text).length;
  return words === 0 ? [] : [{ text: text.trim(), veil, how, usual: words < least }];
}

function inComment(data: string): Piece[] {
  if (!/^\[if\b|\[endif\]$/i.test(data.trim()))
    return aside(data, 'comment', 'an HTML comment', LABEL);
  const words = data.replace(
    /\[(if\b[^\]]*|endif)\]>?|<style.*?<\/style>|<[^<>]*>|<!|&\w+;/gis,
    ' ',
  );
  return aside(words, 'comment', OUTLOOK, 1);
}

function inAttributes({ name: tag, attribs }: Element): Piece[] {
  // Other meta tags hold settings, such as the viewport.
  if (
    tag === 'meta' &&
    /^(viewport|content-type)$/i.test(attribs.name ?? attribs['http-equiv'] ?? '')
  )
    return [];
  return Object.entries(attribs).flatMap(([name, value]) =>
    WORDY_ATTRIBUTE.test(name) && value.includes(' ')
      ? aside(value, 'attribute', `the ${name} of <${tag}>`, SENTENCE)
      : [],
  );
}

export interface ReadHtml {
  pieces: Piece[];
  /** The addresses that showing it would have requested. None is. */
  remote: string[];
}

/** Parses the page and works out what would be drawn. Nothing is rendered, run or fetched. */
export function readPage(html: string): ReadHtml {
  const document = parse(html, { treeAdapter: adapter, scriptingEnabled: false });
  const pieces: Piece[] = [];
  const all = (selector: string) => selectAll<AnyNode, Element>(selector, document.children);
  const styleOf = cascadeOf(all('style').map(textOf));

  function visit(node: AnyNode, look: Look, depth: number): void {
    if (depth > DEEPEST) throw new Unreadable(`The HTML is nested over ${DEEPEST} levels deep.`);
    if (isComment(node)) pieces.push(...inComment(node.data));
    if (isText(node)) {
      const text = node.data.replace(/[ \t\r\n]+/g, ' ');
      const how = whyUnseen(look);
      pieces.push(how ? { text, veil: 'styling', how } : { text });
    }
    if (!('children' in node)) return;
    if (!isTag(node)) return node.children.forEach((child) => visit(child, look, depth + 1));

    pieces.push(...inAttributes(node));
    if (node.name === 'title')
      return void pieces.push(...aside(textOf(node), 'attribute', 'the page’s title', Infinity));
    if (node.name === 'style') {
      for (const [, note = ''] of textOf(node).matchAll(/\/\*(.*?)\*\//gs))
        pieces.push(...aside(note, 'comment', 'a comment in a style sheet', Infinity));
      return;
    }
    const own = NEVER_DRAWN.includes(node.name)
      ? { ...look, gone: `inside <${node.name}>` }
      : lookOf(node, styleOf(node), look);
    const gap = BLOCK.test(node.name) ? '\n' : /^t[dh]$/.test(node.name) ? ' ' : '';
    const edge: Piece = look.gone ? { text: gap, veil: 'styling', how: look.gone } : { text: gap };
    pieces.push(edge);
    const isShut = node.name === 'details' && !('open' in node.attribs);
    for (const child of node.children) {
      const isFolded = isShut && !(isTag(child) && child.name === 'summary');
      visit(child, isFolded ? { ...own, gone: own.gone ?? 'folded away' } : own, depth + 1);
    }
    pieces.push(edge);
  }
  visit(document, PAGE, 0);

  // A comment for Outlook often repeats the label of a button that other apps draw differently.
  const drawn = wordsIn(pieces.flatMap(({ veil, text }) => (veil ? [] : text)).join('')).join(' ');
  for (const piece of pieces)
    if (piece.how === OUTLOOK) piece.usual = drawn.includes(wordsIn(piece.text).join(' '));

  const spacing = /^[\s\u034f\u00ad\u200b-\u200d\ufeff]*$/u;
  return {
    // Layout tables are full of hidden spaces, which hide nothing.
    pieces: joinedUp(
      joinedUp(pieces).map((piece) =>
        piece.veil && spacing.test(piece.text) ? { text: ' ' } : piece,
      ),
    ),
    remote: all('[src], link[href]')
      .map(({ attribs }) => attribs.src ?? attribs.href ?? '')
      .filter((address) => /^\s*(https?:)?\/\//i.test(address)),
  };
}
