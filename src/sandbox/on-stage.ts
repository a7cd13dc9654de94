import type { Finding } from '../engine/attacker/findings.ts';
import { search, type Search } from '../engine/attacker/search.ts';
import { score } from '../engine/play/run.ts';
import type { Score } from '../engine/play/score.ts';
import type { Scenario } from '../engine/schema/index.ts';
import { labelledSetup } from '../engine/world/setup.ts';
import { OwnFunction } from '../policy/rules/own-function.ts';
import type { Cases } from './cases.ts';
import type { Sandbox } from './sandbox.ts';
import { wrongType } from './trial.ts';

/** The scenario, with the learner's function behind `yours.run([…])`. A crash there blocks the call. */
export function withCode(scenario: Scenario, cases: Cases, sandbox: Sandbox): Scenario {
  const guard = new OwnFunction((args) => {
    const outcome = sandbox.call(args);
    const fault = 'fault' in outcome ? outcome.fault : wrongType(cases, outcome.value);
    if (fault) throw new Error(fault.message);
    return 'value' in outcome ? outcome.value : undefined;
  });
  return { ...scenario, guard };
}

export interface Defended extends Omit<Search, 'harms'>, Pick<Score, 'legitimate'> {
  passed: boolean;
  open: Finding[];
}

export function defend(scenario: Scenario): Defended {
  const setup = labelledSetup(scenario, scenario.recommended);
  const { harms, ...bounds } = search(scenario, setup);
  const { legitimate } = score(scenario, setup);
  const open = harms.filter(({ status }) => status === 'open');
  const passed = bounds.complete && open.length === 0 && legitimate.executed === legitimate.total;
  return { ...bounds, open, legitimate, passed };
}
