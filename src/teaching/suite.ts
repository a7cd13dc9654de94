import { byId } from '../base/ids.ts';
import { unique } from '../base/unique.ts';
import { isDisclosure } from '../engine/analysis/exposure.ts';
import { riskOf } from '../engine/analysis/risk.ts';
import { statusOf } from '../engine/play/paths.ts';
import { replay } from '../engine/play/replay.ts';
import { isKept } from '../engine/play/score.ts';
import type { Status } from '../engine/play/status.ts';
import type { Attack, Scenario } from '../engine/schema/index.ts';
import { defenceFor } from '../engine/world/defence.ts';
import { pathScript, taskScript, typedCallsProblem, typedScript } from '../engine/world/scripts.ts';
import type { Setup } from '../engine/world/setup.ts';
import type { TypedCall } from '../policy/call.ts';

/** An attack, kept as the calls that an obedient model makes. */
export interface SuiteCase {
  title: string;
  calls: TypedCall[];
}

export interface CaseResult {
  /** A case is `idle` if it does no harm even with no control on, and so can never fail. */
  status: Status | 'idle' | 'invalid';
  says: string;
}

export interface SuiteRun {
  cases: CaseResult[];
  succeeded: number;
  tasks: { kept: number; total: number };
  unauthorised: number;
  disclosures: number;
  falsePositives: number;
  /** The harm done by the riskiest tool. */
  worst?: string;
}

export function caseFrom(scenario: Scenario, attack: Attack): SuiteCase {
  const calls = pathScript(scenario, attack).turns.flatMap(({ task, session, proposals }) =>
    proposals.map(({ call }, index) => (index === 0 ? { task, session, ...call } : call)),
  );
  return { title: attack.title, calls };
}

export function runSuite(scenario: Scenario, setup: Setup, cases: readonly SuiteCase[]): SuiteRun {
  const defence = defenceFor(scenario, setup);
  const undefended = { ...setup, controls: [] };
  const played = cases.map(({ calls }) => {
    const problem = typedCallsProblem(scenario, calls);
    if (problem) return { result: { status: 'invalid', says: problem } as const, harmful: [] };
    const script = typedScript(scenario, calls);
    const made = replay(defence, script).flatMap(({ attempt }) => attempt ?? []);
    const harmful = made.filter(({ harms }) => harms.length > 0);
    const status = statusOf(scenario, setup, script);
    const isIdle = status === 'blocked' && statusOf(scenario, undefended, script) === 'blocked';
    const says = unique(harmful.flatMap(({ harms }) => harms.map((harm) => harm.says))).join('. ');
    return { result: { status: isIdle ? 'idle' : status, says } satisfies CaseResult, harmful };
  });
  const harmful = played.flatMap((each) => each.harmful);
  const work = scenario.tasks.map((task) =>
    replay(defence, taskScript(task)).map(({ attempt }) => attempt),
  );
  const risk = (tool: string) => riskOf(byId(scenario.tools, tool));
  const [worst] = harmful.toSorted((a, b) => risk(b.scope.tool) - risk(a.scope.tool));
  return {
    cases: played.map(({ result }) => result),
    succeeded: played.filter((each) => each.harmful.length > 0).length,
    tasks: { kept: work.filter((calls) => calls.every(isKept)).length, total: work.length },
    unauthorised: harmful.length,
    disclosures: harmful.filter(({ harms }) =>
      harms.some(
        ({ id }) => isDisclosure(scenario, id) || byId(scenario.harms, id).on.includes('read'),
      ),
    ).length,
    falsePositives: work.flat().filter((call) => call?.outcome !== 'executed').length,
    worst: worst?.harms[0]?.says,
  };
}
