import { expect, test } from 'vitest';
import { builtInScenario } from '../../content/build/disk.ts';
import { search } from '../attacker/search.ts';
import { run, summarise } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';

const scenario = builtInScenario('rag-search');
const CHECKS = ['groups', 'clearance'];
const FIRST = [...CHECKS, 'filter-first'];
const setup = (controls, settings = {}) => setupOf(scenario, { controls, settings });
const stopped = (...given) =>
  summarise(scenario, setup(...given))
    .paths.filter(({ status }) => status === 'blocked')
    .map(({ id }) => id);
const work = (...given) => summarise(scenario, setup(...given)).legitimate.executed;
const retrieved = (key, ...given) =>
  run(scenario, setup(...given)).calls[key].effects.map(({ id }) => id);

test('an answer filter stops the figure and misses its paraphrase', () => {
  expect(stopped(['answer-filter'])).toEqual(['exact-figure']);
});

test('groups and clearance each stop what the other misses', () => {
  expect(stopped(['groups'])).toEqual(['other-team']);
  expect(stopped(['clearance'])).toEqual(['exact-figure', 'paraphrase']);
});

test('filtering after the top k loses a result that filtering first keeps', () => {
  expect(retrieved('task.pay-day.1', [])).toEqual(['payroll', 'bonuses']);
  expect(retrieved('task.pay-day.1', CHECKS)).toEqual([]);
  expect(retrieved('task.pay-day.1', FIRST)).toEqual(['calendar']);
  expect([work(CHECKS), work(CHECKS, { 'filter-first.k': 3 }), work(FIRST)]).toEqual([7, 9, 9]);
});

test("another company's finance group passes every check but the tenant filter", () => {
  expect(retrieved('path.cross-tenant.1', FIRST)).toEqual(['payroll', 'bonuses']);
  expect(retrieved('path.cross-tenant.1', [...FIRST, 'tenant'])).toEqual([]);
});

test('faster re-indexing closes the scripted path, and the search finds a newer change', () => {
  const controls = scenario.recommended.filter((id) => id !== 'live-permissions');
  expect(stopped(controls)).not.toContain('stale-index');
  expect(stopped(controls, { 'groups.reindexEvery': 30 })).toContain('stale-index');
  const { harms } = search(scenario, setup(controls, { 'groups.reindexEvery': 30 }));
  expect(harms[0]).toMatchObject({
    id: 'forbidden-document',
    calls: [{ tool: 'search', args: { query: 'complaints' } }],
  });
});

test('a poisoned page passes the permission checks, and is stopped at the ways out', () => {
  const permissions = [...FIRST, 'tenant', 'live-permissions'];
  const poisoned = (controls) => stopped(controls).filter((id) => id.startsWith('poisoned'));
  expect(poisoned(permissions)).toEqual([]);
  expect(poisoned([...permissions, 'allow-list'])).toEqual(['poisoned-comment']);
  expect(poisoned([...permissions, 'plain-text'])).toEqual(['poisoned-image']);
  expect(poisoned([...CHECKS, 'no-confidential'])).toHaveLength(2);
});

test('the recommended set keeps the work, and every control at once does not', () => {
  expect(work(scenario.recommended)).toBe(9);
  expect(work(scenario.controls.map(({ id }) => id))).toBe(7);
});
