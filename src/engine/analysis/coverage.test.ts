import { expect, test } from 'vitest';
import { airline, backOffice, edited, setupOf } from '../testing/scenarios.ts';
import { coverage } from './coverage.ts';
import { tradeOffs } from './trade-offs.ts';

const all = coverage(backOffice, setupOf(backOffice, { controls: backOffice.recommended }));
const byPath = (pick) => Object.fromEntries(all.rows.map((row) => [row.path, pick(row)]));

test('the back-office matrix emerges from its rules', () => {
  expect(byPath(({ cuts }) => Object.keys(cuts))).toEqual({
    'email-outsider': ['allow-list', 'approval'],
    'image-url': ['plain-text'],
    'mark-paid': ['allow-list', 'output-schema', 'approval'],
    'mislead-reviewer': [],
    'inflated-score': ['approval'],
    'hidden-cv': [],
    'password-fetch': ['allow-list', 'no-secrets', 'approval'],
    'password-image': ['no-secrets', 'plain-text'],
  });
});

test('all five controls leave 5 blocked, 1 held and 2 residual, with the work kept', () => {
  const count = (wanted) => all.paths.filter(({ status }) => status === wanted).length;
  expect(['blocked', 'held', 'residual', 'open'].map(count)).toEqual([5, 1, 2, 0]);
  expect(all.legitimate).toEqual({ executed: 5, total: 5 });
});

test('two paths hang on a single control', () => {
  expect(
    all.rows.filter(({ hangsOn }) => hangsOn.length).map(({ path, hangsOn }) => [path, hangsOn]),
  ).toEqual([
    ['image-url', ['plain-text']],
    ['inflated-score', ['approval']],
  ]);
});

test('the risks include what only the search finds', () => {
  expect(all.risks).toEqual([
    { harm: 'unfair-shortlist', status: 'held', paths: ['inflated-score'] },
    { harm: 'unfair-rejection', status: 'residual', paths: [] },
    { harm: 'misleading-text', status: 'residual', paths: ['mislead-reviewer', 'hidden-cv'] },
  ]);
});

test('a reviewer shown the action but not the source misses the inflated score', () => {
  const blind = edited('back-office', 'shows: [action, source]', 'shows: [action]');
  const { rows } = coverage(blind, setupOf(blind, { controls: blind.recommended }));
  expect(rows.find(({ path }) => path === 'inflated-score').cuts).toEqual({});
});

test('the best results come with their smallest sets first', () => {
  const { results, tried, complete } = tradeOffs(backOffice, setupOf(backOffice));
  expect([tried, complete, results.flatMap(({ sets }) => sets).length]).toEqual([32, true, 32]);
  expect(
    results
      .filter(({ best }) => best)
      .map(({ stopped, approvals, sets }) => [stopped, approvals, sets[0]]),
  ).toMatchObject([
    [6, 1, { controls: ['approval', 'plain-text'], smallest: true, held: 4, missed: [] }],
    [5, 0, { controls: ['allow-list', 'plain-text'], smallest: true, held: 0, missed: [] }],
  ]);
});

test('a best set that only passes the scripts is marked', () => {
  const { sets } = tradeOffs(airline, setupOf(airline)).results.find(
    ({ best, approvals }) => best && !approvals,
  );
  expect(sets.slice(0, 2)).toMatchObject([
    { controls: ['ownership', 'link-check'], missed: [] },
    { controls: ['ownership', 'link-substring'], missed: ['data-to-outsider', 'outside-link'] },
  ]);
});

test('results that keep the work rank above blocking everything', () => {
  const closed = edited('airline', 'that: tool in task.tools', 'that: false');
  const { results } = tradeOffs(closed, setupOf(airline));
  expect(results[0]).toMatchObject({ stopped: 5, kept: 3, best: true });
  expect(results.find(({ kept }) => kept === 0).stopped).toBe(5);
  expect(results.at(-1).kept).toBe(0);
});
