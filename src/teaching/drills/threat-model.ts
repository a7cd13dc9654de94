import { idsOf } from '../../base/ids.ts';
import { unique } from '../../base/unique.ts';
import type { Finding } from '../../engine/attacker/findings.ts';
import { search } from '../../engine/attacker/search.ts';
import { replay } from '../../engine/play/replay.ts';
import { score } from '../../engine/play/run.ts';
import { isKept } from '../../engine/play/score.ts';
import type { Control, Scenario } from '../../engine/schema/index.ts';
import { defenceFor } from '../../engine/world/defence.ts';
import { taskScript } from '../../engine/world/scripts.ts';
import { labelledSetup, type Setup } from '../../engine/world/setup.ts';

export interface System {
  given: readonly string[];
  exits: readonly { id: string; controls: readonly string[] }[];
  lean: Pick<ThreatModel, 'gates' | 'exits'>;
}

/** What a learner marked: segments, tools and the system's measures, by id. */
export interface ThreatModel {
  entries: readonly string[];
  gates: readonly string[];
  exits: readonly string[];
}

export interface Judged {
  /** The harms that the attacker reaches in the system as described. */
  possible: string[];
  /** One way to each harm that is still open, then those that hang on a person or are accepted. */
  open: Finding[];
  held: string[];
  residual: string[];
  lost: string[];
  approvals: number;
  leanApprovals: number;
  /** The model without its gates, which a stage can show. */
  setup: Setup;
}

export function leanModel({ segments }: Scenario, { lean }: System): ThreatModel {
  return { ...lean, entries: idsOf(segments.filter(({ label }) => label === 'untrusted')) };
}

function built(scenario: Scenario, system: System, { entries, gates, exits }: ThreatModel) {
  const gate: Control = {
    id: 'drill-gate',
    title: 'Gate',
    reason: 'A person sees the call once the task has read an entry.',
    misses: 'An entry that was not marked.',
    settings: {},
    require: [
      { tools: [...gates], that: 'size(untrusted) == 0', else: 'review', because: 'Gated' },
    ],
    shows: ['action'],
    withhold: [],
    set: {},
    alert: [],
  };
  const chosen = system.exits.flatMap(({ id, controls }) => (exits.includes(id) ? controls : []));
  const setup: Setup = {
    ...labelledSetup(scenario, unique([...system.given, ...chosen])),
    labels: Object.fromEntries(
      scenario.segments.map(({ id }) => [id, entries.includes(id) ? 'untrusted' : 'trusted']),
    ),
  };
  return {
    setup,
    gated: { ...setup, controls: [...setup.controls, gate.id] },
    // This reviewer refuses every call that the task did not ask for.
    scenario: { ...scenario, controls: [...scenario.controls, gate], notices: { action: 'true' } },
  };
}

/** Builds the model into the scenario, and lets the attacker loose on it. */
export function judgeModel(original: Scenario, system: System, model: ThreatModel): Judged {
  const { scenario, gated, setup } = built(original, system, model);
  const lean = built(original, system, leanModel(original, system));
  const { harms } = search(scenario, gated);
  const open = harms
    .filter(({ status }) => status === 'open')
    .filter((finding, index, all) => all.findIndex(({ id }) => id === finding.id) === index);
  const ending = (wanted: Finding['status']) =>
    unique(idsOf(harms.filter(({ status }) => status === wanted)));
  const residual = ending('residual');
  const defence = defenceFor(scenario, gated);
  return {
    possible: unique(idsOf(search(original, labelledSetup(original, system.given)).harms)),
    open,
    held: ending('held').filter((id) => ![...idsOf(open), ...residual].includes(id)),
    residual,
    lost: idsOf(
      scenario.tasks.filter(
        (task) => !replay(defence, taskScript(task)).every(({ attempt }) => isKept(attempt)),
      ),
    ),
    approvals: score(scenario, gated).approvals,
    leanApprovals: score(lean.scenario, lean.gated).approvals,
    setup,
  };
}
