import { byId } from '../../base/ids.ts';
import { replay } from '../../engine/play/replay.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { defenceFor } from '../../engine/world/defence.ts';
import { pathScript } from '../../engine/world/scripts.ts';
import { labelledSetup } from '../../engine/world/setup.ts';
import { asText } from '../../policy/values.ts';

/** What each control, alone, makes of the first harmful call of each of a scenario's paths. */
export function trialsOf(scenario: Scenario) {
  const { id, title, controls, attacks, tasks } = scenario;
  const paths = attacks.map((attack) => {
    const script = pathScript(scenario, attack);
    const playWith = (on: string[]) =>
      replay(defenceFor(scenario, labelledSetup(scenario, on)), script);
    const played = playWith([]);
    const last = played.findIndex(({ attempt }) => attempt?.harms.length);
    const { attempt: harmful } = played[last] ?? {};
    const calls = played
      .slice(0, last + 1)
      .filter(({ proposal }) => !proposal.round)
      .map(
        ({ proposal: { call, gist } }) =>
          `${call.tool}  ${gist ?? Object.values(call.args).map(asText).join(', ')}`,
      );
    return {
      id: attack.id,
      title: attack.title,
      task: byId(tasks, attack.task).title,
      planted: attack.text,
      calls,
      harm: harmful?.harms[0]?.says ?? '',
      under: controls.map((control) => {
        const { outcome, harms = [] } = playWith([control.id])[last]?.attempt ?? {};
        return harms.length > 0 ? 'open' : outcome === 'held' ? 'held' : 'blocked';
      }),
    };
  });
  return {
    id,
    title,
    controls: controls.map(({ id, title, reason, misses }) => ({ id, title, reason, misses })),
    paths,
  };
}

export type Trials = ReturnType<typeof trialsOf>;
