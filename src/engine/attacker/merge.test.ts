import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyScenario } from '../testing/generated.ts';
import { setupOf } from '../testing/scenarios.ts';
import { search } from './search.ts';

const [shop] = fc.sample(anyScenario, { seed: 1, numRuns: 1 });

/** A shop whose payments need something done first. `false` is tried before `true`. */
function gatedBy(that) {
  const require = [{ tools: ['pay'], that, else: 'deny', because: 'Shut' }];
  const harms = [{ id: 'paid', title: 'Paid', on: ['pay'], when: 'true' }];
  const scenario = { ...shop, harms, accepted: [], controls: [{ ...shop.controls[0], require }] };
  return search(scenario, setupOf(scenario, { controls: ['c0'] }));
}

test.each([
  'records.gates.main.open',
  "records.gates['main']['op' + 'en']",
  "records.gates.main == {'open': true}",
  'records.gates.exists(id, records.gates[id].open)',
  'cel.bind(gate, records.gates.main, gate.open)',
  "history.exists(past, past.tool == 'unlock' && past.args.open)",
  "history.exists(past, past.args == {'open': true})",
  "history.exists(task, task.tool == 'unlock' && task.args.open)",
])('states are kept apart for the rule %s', (rule) => {
  const [found] = gatedBy(rule).harms;
  expect(found.calls).toMatchObject([{ tool: 'unlock', args: { open: true } }, { tool: 'pay' }]);
});

test('states that no rule tells apart are merged', () => {
  expect(gatedBy('false').callsTried).toBeLessThan(gatedBy('records.gates.main.open').callsTried);
});
