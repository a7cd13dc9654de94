import { dequal } from 'dequal';
import {
  Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parseDocument,
  visit,
  type Node,
  type YAMLSeq,
} from 'yaml';
import { own } from '../../base/own.ts';

type Plain = Partial<Record<string, unknown>>;

const LAYOUT = { lineWidth: 100, singleQuote: null, flowCollectionPadding: true };
const LONGEST_INLINE = 76;

const isPlain = (value: unknown): value is Plain =>
  typeof value === 'object' && value !== null && !Array.isArray(value);

/** Short collections go on one line, as an author would write them. */
function nodeFor(document: Document, value: unknown): Node {
  const node = document.createNode(value, { aliasDuplicateObjects: false });
  visit(node, {
    Collection(_, each) {
      each.flow = JSON.stringify(each).length <= LONGEST_INLINE;
      return each.flow ? visit.SKIP : undefined;
    },
  });
  return node;
}

export function toYaml(value: object, comment: string): string {
  const document = new Document();
  document.contents = nodeFor(document, value);
  document.commentBefore = comment.replace(/^/gm, ' ');
  return document.toString(LAYOUT);
}

/** What makes two items of a list the same item: a word itself, or an id, tool or harm. */
function keyOf(item: unknown): unknown {
  const plain: unknown = isNode(item) ? item.toJSON() : item;
  if (!isPlain(plain)) return plain;
  return 'kind' in plain ? undefined : (plain.id ?? plain.tool ?? plain.harm);
}

function amendList(document: Document, list: YAMLSeq, before: unknown[], after: unknown[]): void {
  const [was, now] = [before, after].map(
    (items) => new Map(items.map((each) => [keyOf(each), each])),
  );
  const held = new Map(list.items.map((item) => [keyOf(item), item]));
  list.items = list.items.filter((item) => now?.has(keyOf(item)) || !was?.has(keyOf(item)));
  after.forEach((item, index) => {
    const [old, node] = [was?.get(keyOf(item)), held.get(keyOf(item))];
    if (dequal(old, item)) return;
    if (node) amended(document, node, old, item);
    else if (old === undefined) {
      const next = list.items.indexOf(held.get(keyOf(after[index + 1])));
      list.items.splice(next < 0 ? list.items.length : next, 0, nodeFor(document, item));
      list.flow &&= !isPlain(item);
    }
  });
}

function amended(document: Document, node: unknown, before: unknown, after: unknown): unknown {
  if (isMap(node) && isPlain(after)) {
    const was = isPlain(before) ? before : {};
    for (const key of Object.keys({ ...was, ...after })) {
      const [old, value] = [own(was, key), own(after, key)];
      if (dequal(old, value)) continue;
      if (value === undefined) node.delete(key);
      else node.set(key, amended(document, node.get(key, true), old, value));
    }
    return node;
  }
  const was: unknown[] = Array.isArray(before) ? before : [];
  if (isSeq(node) && Array.isArray(after) && [...was, ...(after as unknown[])].every(keyOf)) {
    amendList(document, node, was, after);
    return node;
  }
  // Something that the file had before the form had any view of it is the author's.
  if (before === undefined && node !== undefined) return node;
  return isScalar(node) && typeof after !== 'object' ? after : nodeFor(document, after);
}

/** Makes in a file only the changes that lead from `before` to `after`. Comments and the rest stay. */
export function amendYaml(text: string, before: object, after: object): string {
  const document = parseDocument(text);
  amended(document, document.contents, before, after);
  return document.toString(LAYOUT);
}
