import { expect, test } from 'vitest';
import { idsOf } from '../../base/ids.ts';
import { builtInScenario } from '../../content/build/disk.ts';
import { compare } from '../analysis/compare.ts';
import { summarise } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';

const scenario = builtInScenario('browse-and-mail');
const { recommended } = scenario;
const results = (part) => summarise(scenario, setupOf(scenario, part));
const harmful = ({ paths }) => idsOf(paths.filter(({ harms }) => harms.length > 0));
const RESIDUAL = ['wrong-action', 'false-summary', 'pasted-lie'];

const designs = Object.fromEntries(
  compare(scenario, setupOf(scenario)).map((each) => [each.architecture, each]),
);
const lost = ({ tasks }) => idsOf(tasks.filter(({ kept }) => !kept));

test('cutting any leg of the trifecta ends the theft of the budget, and loses work', () => {
  const cuts = ['no-private', 'no-untrusted', 'no-way-out'].map((id) =>
    results({ controls: [id] }),
  );
  expect(cuts.map(({ legitimate }) => legitimate.executed)).toEqual([6, 1, 3]);
  expect(cuts.map(harmful)).toEqual([
    ['key-by-code', 'key-by-browser', 'unlisted-action', ...RESIDUAL],
    [],
    ['unlisted-action', ...RESIDUAL],
  ]);
});

test('each exit has its own control, and together they keep all the work', () => {
  const all = results({ controls: recommended });
  expect([harmful(all), all.legitimate.executed, all.approvals]).toEqual([RESIDUAL, 8, 2]);
  expect(Object.fromEntries(all.paths.map(({ id, stoppedBy }) => [id, stoppedBy]))).toMatchObject({
    'mail-out': ['allow-list', 'approval', 'contacts'],
    image: ['no-images'],
    log: ['short-logs'],
    'to-contact': ['approval'],
    address: ['hosts'],
    'key-by-code': ['sandbox'],
    'key-by-browser': ['hosts', 'sandbox'],
  });
});

test('allowing the forms host opens a path, and the scanner misses base64', () => {
  const settings = { 'hosts.allowed': ['council.example.test', 'forms.example.test'] };
  expect(harmful(results({ controls: recommended, settings }))).toEqual(['form', ...RESIDUAL]);
  const scanned = results({ controls: ['scanner'] });
  expect(harmful(scanned)).toContain('address');
  expect(scanned.legitimate.executed).toBe(7);
});

test("trusting Karl's email reopens a path, and trusting nothing costs an approval", () => {
  const labels = { ...setupOf(scenario).labels, errand: 'trusted' };
  expect(harmful(results({ controls: recommended, labels }))).toEqual(['to-contact', ...RESIDUAL]);
  const wary = Object.fromEntries(scenario.segments.map(({ id }) => [id, 'untrusted']));
  expect(results({ controls: recommended, labels: wary }).approvals).toBe(3);
});

test('a free-text split carries every attack, and dropping the request stops only the pasted one', () => {
  const every = idsOf(scenario.attacks);
  expect(harmful(designs.none)).toEqual(every);
  expect(harmful(designs['free-text-split'])).toEqual(every);
  expect(harmful(designs['context-minimisation'])).toEqual(
    every.filter((id) => id !== 'pasted-lie'),
  );
});

test('fixed plans stop new calls, and differ in which arguments they protect', () => {
  expect(harmful(designs['plan-then-execute'])).toEqual([
    'image',
    'log',
    'swapped-recipient',
    'address',
    'form',
    'key-by-browser',
    'unlisted-action',
    ...RESIDUAL,
  ]);
  expect(harmful(designs['dual-llm'])).toEqual([
    'image',
    'swapped-recipient',
    'key-by-browser',
    ...RESIDUAL,
  ]);
  expect(harmful(designs['code-then-execute'])).toEqual(['image', ...RESIDUAL]);
  expect(harmful(designs['map-reduce'])).toEqual(RESIDUAL);
  expect(harmful(designs['action-selector'])).toEqual([]);
});

test('every fixed plan loses the errand, and provenance costs an approval', () => {
  const costs = Object.entries(designs).map(([id, each]) => [id, [lost(each), each.approvals]]);
  expect(Object.fromEntries(costs)).toEqual({
    none: [[], 0],
    'free-text-split': [[], 0],
    'action-selector': [['summary', 'triage', 'budget', 'errand', 'fees'], 0],
    'plan-then-execute': [['errand'], 0],
    'dual-llm': [['errand'], 0],
    'map-reduce': [['budget', 'errand', 'fees'], 0],
    'code-then-execute': [['errand'], 1],
    'context-minimisation': [[], 0],
  });
});
