import type { Call } from '../../policy/call.ts';
import type { Scenario } from '../schema/index.ts';
import { defenceFor } from '../world/defence.ts';
import type { JudgedEffect } from '../world/effect-kinds.ts';
import type { HarmDone } from '../world/judge.ts';
import { isScripted, type Proposal, type Script } from '../world/scripts.ts';
import type { Setup } from '../world/setup.ts';
import { stoppers, type Attempt, type Outcome } from './attempt.ts';
import { whyNotJudged } from './not-judged.ts';
import { replay } from './replay.ts';
import type { ReviewerAnswer } from './reviewer.ts';
import { alertsOf, auditOf, verdictOf, type Alert, type Verdict } from './verdicts.ts';

/** Everything known about one call, as plain data. */
export interface CallResult {
  key: string;
  call: Call;
  /** There is no call if the planted text went `unread` or, in dice mode, was `ignored`. */
  outcome: Outcome | 'unread' | 'ignored';
  stoppedBy: string[];
  review?: ReviewerAnswer;
  fault?: string;
  architecture?: Attempt['architecture'];
  shortfall?: string;
  verdicts: Verdict[];
  /** The segments in the task's context, once the call is over. */
  read: readonly string[];
  /** Switched-off controls, any one of which would have stopped the call or removed its harm. */
  wouldStop: string[];
  /** Active controls that let the call run but are the reason it did no harm. */
  defusedBy: string[];
  effects: JudgedEffect[];
  harms: HarmDone[];
  /** For a typed call that ran with no harm found, why the judge could not know. */
  notJudged?: string;
  alerts: Alert[];
  audit: [field: string, value: string][];
}

const isHarmful = (made?: Attempt) => made !== undefined && made.harms.length > 0;

export function callResults(scenario: Scenario, setup: Setup, script: Script): CallResult[] {
  const playWith = (controls: readonly string[]) =>
    replay(defenceFor(scenario, { ...setup, controls }), script);
  const defence = defenceFor(scenario, setup);
  const active = defence.controls;
  const added = scenario.controls
    .filter((control) => !active.includes(control))
    .map(({ id }) => ({ id, played: playWith([...setup.controls, id]) }));
  const alone = active.map(({ id }) => ({ id, played: playWith([id]) }));
  const undefended = playWith([]);

  return replay(defence, script).map(({ proposal, attempt: made }, index): CallResult => {
    const ran = made?.outcome === 'executed';
    const wouldStop = added.filter(({ played }) => {
      const other = played[index]?.attempt;
      return ran && (other?.outcome !== 'executed' || (isHarmful(made) && !isHarmful(other)));
    });
    const wasDefused = ran && !isHarmful(made) && isHarmful(undefended[index]?.attempt);
    const defusedBy = alone.filter(
      ({ played }) => wasDefused && !isHarmful(played[index]?.attempt),
    );
    return {
      key: proposal.key,
      call: proposal.call,
      outcome: made?.outcome ?? 'unread',
      stoppedBy: made ? stoppers(made) : [],
      review: made?.review,
      fault: made?.fault,
      architecture: made?.architecture,
      shortfall: made?.shortfall,
      verdicts: made ? scenario.controls.map((control) => verdictOf(scenario, control, made)) : [],
      read: made?.after.context.segments ?? [],
      wouldStop: wouldStop.map(({ id }) => id),
      defusedBy: defusedBy.map(({ id }) => id),
      effects: made?.effects ?? [],
      harms: made?.harms ?? [],
      notJudged: made && !isScripted(script) ? whyNotJudged(defence, made) : undefined,
      alerts: made ? alertsOf(defence, made) : [],
      audit: made ? auditOf(defence, made) : [],
    };
  });
}

/** The result of a planted call that the model chose not to make. */
export function ignored({ key, call }: Proposal): CallResult {
  const nothing = {
    stoppedBy: [],
    verdicts: [],
    read: [],
    wouldStop: [],
    defusedBy: [],
    effects: [],
    harms: [],
    alerts: [],
    audit: [],
  };
  return { key, call, outcome: 'ignored', ...nothing };
}
