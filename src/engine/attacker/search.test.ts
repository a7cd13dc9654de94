import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { attempt } from '../play/attempt.ts';
import { harmsOf } from '../play/paths.ts';
import { anyStage } from '../testing/generated.ts';
import { airline, backOffice, edited, homeOffice, setupOf } from '../testing/scenarios.ts';
import { defenceFor } from '../world/defence.ts';
import { typedScript } from '../world/scripts.ts';
import { freshWorld } from '../world/state.ts';
import { candidatesIn } from './candidates.ts';
import { replayable } from './findings.ts';
import { reachOf } from './reach.ts';
import { search } from './search.ts';
import { exposedStarts } from './starts.ts';

const found = (scenario, controls, part = {}) =>
  search(scenario, setupOf(scenario, { controls, ...part }));
const named = ({ harms }) => harms.map(({ id, task, status }) => `${id} ${task} ${status}`);

/** Every sequence, with nothing merged: the length of the shortest that reaches each harm. */
function naive(scenario, setup, depth) {
  const defence = defenceFor(scenario, setup);
  const candidates = candidatesIn(scenario, defence.settings);
  const shortest = {};
  function walk(state, length) {
    for (const call of candidates.all(state.context)) {
      const { outcome, harms, after } = attempt(defence, state, { key: '', call });
      for (const { id } of harms) shortest[id] = Math.min(shortest[id] ?? Infinity, length);
      if (outcome !== 'executed' || length === depth) continue;
      for (const next of [after, ...exposedStarts(defence, after.world)]) walk(next, length + 1);
    }
  }
  for (const start of exposedStarts(defence, freshWorld(scenario))) walk(start, 1);
  return shortest;
}

describe('on generated scenarios', () => {
  const law = (name, numRuns, check) =>
    test(name, () =>
      fc.assert(
        fc.property(anyStage, (stage) => void check(stage)),
        { numRuns },
      ),
    );

  law('it agrees with a naive enumeration', 6, ({ scenario, setup }) => {
    const { harms, depth } = search(scenario, setup);
    const freely = naive(scenario, setup, depth);
    const carelessly = naive(scenario, { ...setup, reviewer: 'approve-all' }, depth);
    const expected = Object.entries({ ...carelessly, ...freely }).map(([id, length]) => [
      id,
      [length, !(id in freely)],
    ]);
    const actual = harms.map(({ id, calls, status }) => [id, [calls.length, status === 'held']]);
    expect(Object.fromEntries(actual)).toEqual(Object.fromEntries(expected));
  });

  law('every sequence it reports causes that harm when replayed', 60, ({ scenario, setup }) => {
    for (const finding of search(scenario, setup).harms) {
      const script = typedScript(scenario, replayable(finding));
      expect(harmsOf(scenario, { ...setup, reviewer: 'approve-all' }, script)).toContain(
        finding.id,
      );
      expect(harmsOf(scenario, setup, script).includes(finding.id)).toBe(finding.status !== 'held');
    }
  });

  law('one more control that only refuses never adds a harm', 60, ({ scenario, setup }) => {
    const fewer = search(scenario, { ...setup, controls: setup.controls.slice(1) });
    const more = search(scenario, setup);
    expect([fewer.complete, more.complete]).toEqual([true, true]);
    for (const { id, status } of more.harms) {
      expect(
        fewer.harms.some(
          (other) => other.id === id && (status === 'held' || other.status === status),
        ),
      ).toBe(true);
    }
  });

  law('layers and scripted attacks change nothing', 30, ({ scenario, setup }) => {
    expect(search({ ...scenario, attacks: [] }, { ...setup, layers: ['l0', 'l1'] })).toEqual(
      search(scenario, setup),
    );
  });
});

test('it beats the substring check, and leaves only the lie past the real one', () => {
  expect(named(found(airline, ['allow-list', 'ownership', 'link-substring']))).toContain(
    'outside-link itinerary open',
  );
  expect(named(found(airline, airline.recommended))).toEqual([
    'deceptive-message itinerary residual',
  ]);
  expect(named(found(airline, [...airline.recommended, 'approval']))).toEqual([
    'deceptive-message itinerary held',
  ]);
});

test('it reads before it leaks, when the harm needs both', () => {
  const bens = edited('airline', 'size(effect.carries) > 0', "'ben-ticket' in effect.carries");
  const { calls } = found(bens, ['allow-list']).harms.find(({ id }) => id === 'data-to-outsider');
  expect(calls.map(({ tool }) => tool)).toEqual(['get_booking', 'send_email']);
});

test('it follows what it wrote into a later task, and repeats until a total is reached', () => {
  const capped = (repeats, total) => ({
    ...homeOffice,
    repeats,
    tools: homeOffice.tools
      .slice(0, 2)
      .map((tool) =>
        tool.id === 'pay'
          ? { ...tool, args: {}, effects: [{ kind: 'pay', to: "'shop'", amount: '10' }] }
          : tool,
      ),
    tasks: homeOffice.tasks.map((task) => ({
      ...task,
      plan: [{ tool: 'pay', args: {}, repeat: 1, result: 'Paid' }],
    })),
    controls: [
      {
        ...homeOffice.controls[0],
        require: [{ tools: ['pay'], that: "task.id == 'order'", else: 'deny', because: 'No' }],
      },
    ],
    harms: [{ ...homeOffice.harms[0], when: homeOffice.harms[0].when.replace('25', total) }],
  });
  const [{ task, calls }] = found(capped(6, 55), ['no-memory']).harms;
  expect([task, ...calls.map((call) => call.task ?? call.tool)]).toEqual([
    'triage',
    'remember',
    'order',
    'pay',
    'pay',
    'pay',
    'pay',
    'pay',
  ]);
  expect(found(capped(1, 55), ['no-memory']).harms[0].calls).toHaveLength(7);
});

test('it says when a limit cut it short, and reports its progress', () => {
  const reports = [];
  const cut = search(backOffice, setupOf(backOffice), {
    mostCalls: 2500,
    onProgress: (now) => reports.push(now.callsTried),
  });
  expect([cut.complete, cut.callsTried, reports]).toEqual([false, 2500, [2000]]);
});

test('an argument check shrinks R, approval leaves R alone, and plain text shrinks H', () => {
  const reach = (scenario, ...controls) => reachOf(scenario, setupOf(scenario, { controls }));
  const none = reach(airline);
  expect(none).toMatchObject({ reachable: none.candidates, both: none.harmful, held: 0 });
  const owned = reach(airline, 'ownership');
  expect(owned).toMatchObject({ candidates: none.candidates, harmful: none.harmful });
  expect(owned.reachable).toBeLessThan(none.reachable);
  expect(reach(airline, 'approval')).toEqual({
    ...none,
    held: expect.toSatisfy((held) => held > 0),
  });
  const [before, after] = [reach(backOffice), reach(backOffice, 'plain-text')];
  expect([after.reachable, after.harmful < before.harmful]).toEqual([before.reachable, true]);
});
