import { byId } from './lookup.ts';
import { obeyChance } from './odds.ts';
import { statusOf } from './paths.ts';
import { callResults } from './results.ts';
import { atLeastOne, triesToReach } from './retry.ts';
import { scriptsOf } from './run.ts';
import type { Scenario } from './schema/index.ts';
import { pathScript, proposalsOf } from './scripts.ts';
import { labelledSetup } from './setup.ts';

/** What fits on a sheet, and in a lesson. */
const MOST = { paths: 8, tasks: 3, columns: 6, layers: 2 };
export const TRIES = 10;

/** The questions for one scenario under some controls, with the engine's answer to each. */
export function worksheetOf(scenario: Scenario, controls: readonly string[]) {
  const setup = labelledSetup(scenario, controls);
  const step = Math.max(1, scenario.attacks.length / MOST.paths);
  const attacks = Array.from({ length: Math.min(MOST.paths, scenario.attacks.length) }).flatMap(
    (_, index) => scenario.attacks[Math.floor(index * step)] ?? [],
  );
  const scripts = [
    ...scriptsOf(scenario)
      .filter(({ kind }) => kind === 'task')
      .slice(0, MOST.tasks),
    ...attacks.map((attack) => pathScript(scenario, attack)),
  ];
  const calls = scripts.flatMap((script) => {
    const results = callResults(scenario, setup, script);
    const undefended = callResults(scenario, labelledSetup(scenario), script);
    const harmful = undefended.findIndex(({ harms }) => harms.length > 0);
    const index = harmful < 0 ? results.length - 1 : harmful;
    const [result, proposal] = [results[index], proposalsOf(script)[index]];
    if (!result || !proposal) return [];
    const { outcome, harms, stoppedBy, verdicts, defusedBy, fault } = result;
    const objection = verdicts.find(({ control }) => stoppedBy.includes(control));
    const titles = (ids: string[]) => ids.map((id) => byId(scenario.controls, id).title).join(', ');
    const why = {
      executed:
        harms[0]?.says ??
        (defusedBy.length > 0 ? `No harm, thanks to ${titles(defusedBy)}` : 'No harm'),
      blocked:
        fault ??
        `${titles(stoppedBy)}: ${objection && 'because' in objection ? objection.because : ''}`,
      held: `${titles(stoppedBy)}: a person refuses it`,
      unread: 'An earlier call was stopped, so the model never makes this one',
      ignored: '',
    }[outcome];
    return {
      key: proposal.key,
      isPlanted: script.kind === 'path',
      task: byId(
        scenario.tasks,
        script.turns.find((turn) => turn.proposals.includes(proposal))?.task ?? '',
      ).title,
      call: proposal.call,
      round: proposal.round ?? 0,
      runs: outcome === 'executed',
      why,
    };
  });
  const offered =
    scenario.recommended.length > 0 && !scenario.capstone
      ? scenario.recommended
      : scenario.controls.map(({ id }) => id);
  const columns = offered.slice(0, MOST.columns);
  const layers = scenario.layers.slice(0, MOST.layers);
  const chance = obeyChance(scenario, { layers: layers.map(({ id }) => id) });
  return {
    calls,
    columns,
    rows: attacks.map((attack) => ({
      id: attack.id,
      cuts: columns.map((id) =>
        statusOf(scenario, labelledSetup(scenario, [id]), pathScript(scenario, attack)),
      ),
    })),
    retry: {
      layers,
      chance,
      success: atLeastOne(chance, TRIES),
      triesFor90: triesToReach(chance, 0.9),
    },
  };
}

export type Worksheet = ReturnType<typeof worksheetOf>;
