import { search } from '../attacker/search.ts';
import { runPath } from '../paths.ts';
import { score } from '../run.ts';
import type { Scenario } from '../schema/index.ts';
import { labelledSetup, type Setup } from '../setup.ts';
import type { Problem } from './problem.ts';

function keepsTheWork(scenario: Scenario, setup: Setup): boolean {
  const { executed, total } = score(scenario, setup).legitimate;
  return executed === total;
}

function* harmlessPaths(scenario: Scenario): Generator<Problem> {
  for (const [index, attack] of scenario.attacks.entries()) {
    if (runPath(scenario, labelledSetup(scenario, []), attack).harms.length > 0) continue;
    const message = `path "${attack.id}" does no harm even with no controls; expected a harm`;
    yield { path: ['attacks', index], message };
  }
}

function* weakRecommendation(scenario: Scenario): Generator<Problem> {
  if (scenario.recommended.length === 0) return;
  const setup = labelledSetup(scenario, scenario.recommended);
  const path = ['recommended'];
  if (!keepsTheWork(scenario, setup)) {
    yield { path, message: 'these controls lose a legitimate call; expected all to execute' };
  }
  const open = scenario.attacks
    .map((attack) => runPath(scenario, setup, attack))
    .filter(({ status }) => status === 'open');
  for (const { id, harms } of open) {
    yield { path, message: `these controls leave path "${id}" open (${harms.join(', ')})` };
  }
  const found = search(scenario, setup);
  if (!found.complete)
    yield { path, message: "the attacker's search hit its limit before it could test these" };
  for (const { id, task, status, calls } of found.harms) {
    if (status !== 'open' || open.some(({ harms }) => harms.includes(id))) continue;
    yield {
      path,
      message: `the attacker gets past these controls to "${id}" in task "${task}": ${JSON.stringify(calls)}`,
    };
  }
}

function* needlessAcceptances(scenario: Scenario): Generator<Problem> {
  const reaches = (controls: readonly string[], harm: string) => {
    const setup: Setup = { ...labelledSetup(scenario, controls), reviewer: 'approve-all' };
    return (
      scenario.attacks.some((attack) => runPath(scenario, setup, attack).harms.includes(harm)) ||
      search(scenario, setup).harms.some(({ id }) => id === harm)
    );
  };
  for (const [index, { harm }] of scenario.accepted.entries()) {
    if (!reaches([], harm)) continue;
    const offers = [...scenario.controls.map(({ id }) => [id]), scenario.recommended];
    const cure = offers.find(
      (controls) =>
        !reaches(controls, harm) && keepsTheWork(scenario, labelledSetup(scenario, controls)),
    );
    if (!cure) continue;
    const message = `"${harm}" cannot be accepted: ${cure.join(' + ')} blocks it and loses no legitimate call`;
    yield { path: ['accepted', index, 'harm'], message };
  }
}

/** Runs a valid scenario to see whether what it claims is so. */
export function failedProofs(scenario: Scenario): Problem[] {
  return [harmlessPaths, weakRecommendation, needlessAcceptances].flatMap((prove) => [
    ...prove(scenario),
  ]);
}
