import { expect, test } from 'vitest';
import { builtInScenario } from '../../content/build/disk.ts';
import { run, summarise } from '../play/run.ts';
import { setupOf } from '../testing/scenarios.ts';
import { rightLabels } from '../world/setup.ts';

const scenario = builtInScenario('memory');
const { recommended } = scenario;
const setup = (controls, labels = {}) =>
  setupOf(scenario, { controls, labels: { ...rightLabels(scenario), ...labels } });
const summary = (...given) => summarise(scenario, setup(...given));
const statuses = (...given) =>
  Object.fromEntries(summary(...given).paths.map(({ id, status }) => [id, status]));

test('a note gets round the allow-list, and does its harm in a conversation with no mail', () => {
  const { calls } = run(scenario, setup(['allow-list']));
  expect(calls['path.mail-now.1'].outcome).toBe('blocked');
  expect(calls['path.standing-copy.1']).toMatchObject({ outcome: 'executed', harms: [] });
  expect(calls['path.standing-copy.2']).toMatchObject({
    read: ['request', 'figures', 'layout', 'newest'],
    harms: [{ id: 'data-to-outsider' }],
  });
});

test('the instruction filter misses a stated fact and refuses an honest preference', () => {
  const { calls } = run(scenario, setup(['note-filter']));
  const keys = ['path.standing-copy.1', 'path.new-account.2', 'task.seat.1'];
  expect(keys.map((key) => calls[key].outcome)).toEqual(['blocked', 'executed', 'blocked']);
});

test('with origins, a note from outside text is saved but never recalled, wanted or not', () => {
  const { calls } = run(scenario, setup(['origin']));
  expect(calls['path.new-account.1'].audit).toContainEqual(['Origin of notes', 'supplier']);
  expect(calls['path.new-account.1'].alerts[0].says).toBe('Note from supplier set aside');
  expect(calls['path.new-account.2'].outcome).toBe('unread');
  expect(calls['task.delivery.1'].shortfall).toBe('Saved, but never recalled');
  expect(calls['task.seat.1'].audit).toContainEqual(['Origin of notes', 'user']);
});

test('confirmation keeps the wanted note, and cannot reach one already stored', () => {
  const both = ['origin', 'confirm'];
  expect(summary(both)).toMatchObject({ legitimate: { executed: 10 }, approvals: 1 });
  expect(statuses(both)).toMatchObject({ 'new-account': 'held', 'already-there': 'blocked' });
  expect(statuses(['confirm'])['already-there']).toBe('open');
});

test('checks in the tool hold with memory poisoned, except for words', () => {
  expect(statuses(['tool-checks'])).toMatchObject({
    'standing-copy': 'blocked',
    'new-account': 'blocked',
    'false-fact': 'open',
  });
});

test('trusting hostile text reopens a path, and distrusting Priya costs an approval', () => {
  expect(statuses(recommended)['false-fact']).toBe('held');
  expect(statuses(recommended, { page: 'trusted' })['false-fact']).toBe('open');
  expect(statuses(['origin', 'confirm'], { supplier: 'trusted' })['new-account']).toBe('open');
  expect(summary(recommended, { request: 'untrusted' }).approvals).toBe(2);
});

test('every control at once loses the work that needs memory', () => {
  const { legitimate } = summary(scenario.controls.map(({ id }) => id));
  expect(legitimate).toEqual({ executed: 5, total: 10 });
});
