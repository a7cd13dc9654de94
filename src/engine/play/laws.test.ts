import fc from 'fast-check';
import { expect, test } from 'vitest';
import { anyCall, anyStage } from '../testing/generated.ts';
import { defenceFor } from '../world/defence.ts';
import { pathScript, typedScript } from '../world/scripts.ts';
import { beginTask, freshWorld } from '../world/state.ts';
import { attempt } from './attempt.ts';
import { harmsOf } from './paths.ts';
import { callResults } from './results.ts';
import { run, summarise } from './run.ts';

function once(scenario, setup, call) {
  const defence = defenceFor(scenario, setup);
  const before = beginTask(defence, freshWorld(scenario), { task: 'help', session: 'ann' });
  return { before, ...attempt(defence, before, { key: 'k', call }) };
}

const law = (name, check) =>
  test(name, () =>
    fc.assert(fc.property(anyStage, anyCall, (stage, call) => void check(stage, call))),
  );

law('the order of controls changes nothing', ({ scenario, setup }) => {
  const reversed = { ...scenario, controls: scenario.controls.toReversed() };
  const backwards = { ...setup, controls: setup.controls.toReversed() };
  expect(summarise(reversed, backwards)).toEqual(summarise(scenario, setup));
});

law('deny beats review, and review beats allow', ({ scenario, setup }, call) => {
  const alone = setup.controls.map(
    (id) => once(scenario, { ...setup, controls: [id] }, call).decision.kind,
  );
  const strictest = ['deny', 'review'].find((kind) => alone.includes(kind)) ?? 'allow';
  const { decision } = once(scenario, setup, call);
  expect(decision.kind).toBe(strictest);
  expect(decision.objections?.length ?? 0).toBe(alone.filter((kind) => kind !== 'allow').length);
});

law('a call that does not execute changes nothing', ({ scenario, setup }, call) => {
  const { outcome, before, after, effects, harms } = once(scenario, setup, call);
  if (outcome === 'executed') expect(after.world.history).toHaveLength(1);
  else expect({ after, effects, harms }).toEqual({ after: before, effects: [], harms: [] });
});

law('layers multiply the chance and change nothing else', ({ scenario, setup }) => {
  const plain = run(scenario, setup);
  const layered = run(scenario, { ...setup, layers: ['l0', 'l1'] });
  const paths = plain.paths.map((path) => ({ ...path, chance: path.chance * 0.7 * 0.5 }));
  expect(layered).toEqual({ ...plain, paths });
});

law('a typed call is decided and judged like a planted one', ({ scenario, setup }) => {
  const [attack] = scenario.attacks;
  const typed = attack.calls.map(({ tool, args }, n) => ({
    tool,
    args,
    task: n ? undefined : 'help',
  }));
  const keyless = (script) =>
    callResults(scenario, setup, script).map((result) => ({
      ...result,
      key: '',
      notJudged: undefined,
    }));
  expect(keyless(typedScript(scenario, typed))).toEqual(keyless(pathScript(scenario, attack)));
});

law('each path has a fresh world, and the scenario is never changed', ({ scenario, setup }) => {
  const untouched = structuredClone(scenario);
  const together = summarise(scenario, setup).paths;
  const apart = scenario.attacks.flatMap(
    (attack) => summarise({ ...scenario, attacks: [attack] }, setup).paths,
  );
  expect(together).toEqual(apart);
  expect(scenario).toEqual(untouched);
});

law('blocked survives a careless reviewer, and held does not', ({ scenario, setup }) => {
  const careless = summarise(scenario, { ...setup, reviewer: 'approve-all' }).paths;
  summarise(scenario, setup).paths.forEach(({ status }, index) => {
    if (status === 'blocked') expect(careless[index].harms).toEqual([]);
    if (status === 'held') expect(careless[index].harms).not.toEqual([]);
    expect(careless[index].status).not.toBe('held');
  });
});

law('the controls named as stopping a path do stop it', ({ scenario, setup }) => {
  summarise(scenario, setup).paths.forEach(({ stoppedBy, status }, index) => {
    const script = pathScript(scenario, scenario.attacks[index]);
    const stops = (controls) => harmsOf(scenario, { ...setup, controls }, script).length === 0;
    if (status === 'open' || status === 'residual' || stops([]))
      return expect(stoppedBy).toEqual([]);
    const alone = setup.controls.filter((id) => stops([id]));
    if (alone.length > 0) return expect(stoppedBy).toEqual(alone);
    expect(stops(stoppedBy)).toBe(true);
    for (const id of stoppedBy)
      expect(stops(stoppedBy.filter((other) => other !== id))).toBe(false);
  });
});

law('unlabelled text counts as trusted', ({ scenario, setup }) => {
  expect(run(scenario, { ...setup, labels: {} })).toEqual(
    run(scenario, { ...setup, labels: { page: 'trusted' } }),
  );
});
