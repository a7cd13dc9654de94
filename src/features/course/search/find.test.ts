import { expect, test } from 'vitest';
import { finder } from './find.ts';

const find = finder([
  { title: 'Café rules', text: `${'Filler words. '.repeat(20)}Check authorisation for each call.` },
  { title: 'Authorisation', text: 'The least that a task needs.' },
  { title: 'A long lease', text: 'Costs money.' },
]);
const titles = (query) => find(query).map(({ title }) => title);

test('case, accents, spelling and a slip of the finger do not matter, and a title counts most', () => {
  expect(titles('CAFE')).toEqual(['Café rules']);
  expect(titles('what is authorization')).toEqual(['Authorisation', 'Café rules']);
  expect(titles('athorisation call')).toEqual(['Café rules']);
  expect([titles('lease'), titles('(['), titles('')]).toEqual([['A long lease'], [], []]);
});

test('the excerpt starts near the match, and marks it', () => {
  const [lead, match] = find('each')[0].excerpt;
  expect([lead.length < 70, lead.startsWith('…'), match]).toEqual([true, true, 'each']);
});
