import fc from 'fast-check';
import { micromark } from 'micromark';
import { gfm, gfmHtml } from 'micromark-extension-gfm';
import { expect, test } from 'vitest';
import { toMarkdown } from './blocks.ts';

const PIECES = [
  '<img src=x>',
  '![a](//b.test)',
  'https://a.test',
  'www.a.test',
  'a@b.test',
  '|',
  '\n\n# ',
  '```',
  '"]',
  '&lt;',
  'é',
];

test('no text becomes markup in the Markdown', () => {
  const tagsFor = (text) => {
    const graph = {
      columns: [{ title: text, nodes: [{ id: 'a', name: text, note: text }] }],
      edges: [],
    };
    const markdown = toMarkdown(text, [
      { kind: 'text', text },
      { kind: 'list', items: [{ lead: text, text }] },
      { kind: 'table', head: [text], rows: [[text]] },
      { kind: 'code', lines: [text] },
      { kind: 'diagram', graph },
    ]);
    const html = micromark(markdown, {
      allowDangerousHtml: true,
      extensions: [gfm()],
      htmlExtensions: [gfmHtml()],
    });
    return html.match(/<\w+/g);
  };
  fc.assert(
    fc.property(fc.array(fc.constantFrom(...PIECES)), (pieces) => {
      expect(tagsFor(`a ${pieces.join('')}`)).toEqual(tagsFor('a'));
    }),
  );
});
