import { parseFragment, type DefaultTreeAdapterTypes as Tree } from 'parse5';

const NOT_PROSE = new Set(['script', 'style']);

function textOf(node: Tree.Node): string {
  if ('value' in node) return node.value;
  return 'childNodes' in node && !NOT_PROSE.has(node.nodeName)
    ? node.childNodes.map(textOf).join('')
    : '';
}

/** The words of some HTML without its markup, so text that styling hid is now in plain sight. */
export function plainText(html: string): string {
  return textOf(parseFragment(html));
}
