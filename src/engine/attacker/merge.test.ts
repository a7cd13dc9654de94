import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyScenario } from '../testing/generated.ts';
import { setupOf } from '../testing/scenarios.ts';
import { search } from './search.ts';

const [shop] = fc.sample(anyScenario, { seed: 1, numRuns: 1 });

/** A shop whose payments need something done first. `false` is tried before `true`. */
function gatedBy(that, tools = shop.tools) {
  const require = [{ tools: ['pay'], that, else: 'deny', because: 'Shut' }];
  const harms = [{ id: 'paid', title: 'Paid', on: ['pay'], when: 'true' }];
  const scenario = {
    ...shop,
    tools,
    harms,
    accepted: [],
    controls: [{ ...shop.controls[0], require }],
  };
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

test.each([
  "records.gates.exists(id, id != 'main')",
  'size(records.gates) > 1',
  "'side' in records.gates",
])('a result is not reused once a new row could change %s', (rule) => {
  const adding = (tool) => ({ ...tool, effects: [{ ...tool.effects[0], id: "'side'" }] });
  const tools = shop.tools.map((tool) => (tool.id === 'unlock' ? adding(tool) : tool));
  expect(gatedBy(rule, tools).harms[0].calls).toMatchObject([{ tool: 'unlock' }, { tool: 'pay' }]);
});
