import { createProcessor } from '@mdx-js/mdx';
import type { Nodes } from 'mdast';
import remarkFrontmatter from 'remark-frontmatter';
import { wordsIn } from '../speech.ts';

/** Something in a step's text that must name a thing that exists. */
export interface Mention {
  kind: 'component' | 'Term' | 'Figure' | 'link';
  name: string;
  line: number;
}

const parser = createProcessor({ remarkPlugins: [remarkFrontmatter] });

const childrenOf = (node: Nodes): Nodes[] => ('children' in node ? node.children : []);
const nameOf = (node: Nodes) => ('name' in node ? (node.name ?? '') : undefined);

function attribute(node: Nodes, name: string): string {
  const all = 'attributes' in node ? node.attributes : [];
  const value = all.find((each) => 'name' in each && each.name === name)?.value;
  return typeof value === 'string' ? value : '';
}

type Figures = Partial<Record<string, string>>;

function textOf(node: Nodes, hidden: readonly string[], figures: Figures): string {
  if (hidden.includes(nameOf(node) ?? '')) return '';
  if (nameOf(node) === 'Figure') return figures[attribute(node, 'of')] ?? '0';
  if (node.type === 'text' || node.type === 'inlineCode') return node.value;
  const text = childrenOf(node)
    .map((child) => textOf(child, hidden, figures))
    .join('');
  return node.type === 'paragraph' || node.type === 'mdxJsxFlowElement' ? `${text} ` : text;
}

function mentionsIn(node: Nodes): Mention[] {
  const line = node.position?.start.line ?? 1;
  const own: Mention[] = [];
  if (node.type === 'link') own.push({ kind: 'link', name: node.url, line });
  if (node.type === 'mdxJsxFlowElement' || node.type === 'mdxJsxTextElement') {
    if (node.name === 'Term' || node.name === 'Figure')
      own.push({ kind: node.name, name: attribute(node, 'of'), line });
    else own.push({ kind: 'component', name: node.name ?? '', line });
  }
  return [...own, ...childrenOf(node).flatMap(mentionsIn)];
}

/** The words on screen before and after the question is answered, with fold-outs shut. */
export function readProse(source: string, figures: Figures = {}) {
  const tree = parser.parse(source);
  const words = (unseen: string) => wordsIn(textOf(tree, ['More', unseen], figures));
  return {
    before: words('After'),
    after: words('Before'),
    mentions: mentionsIn(tree),
    text: textOf(tree, [], figures),
  };
}
