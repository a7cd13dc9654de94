import type { JudgedEffect } from '../../engine/judge.ts';
import type { CallResult } from '../../engine/results.ts';
import type { Scenario } from '../../engine/schema/index.ts';
import { recordText } from '../../engine/segments.ts';
import type { Lane } from '../lanes.ts';

export interface Thing {
  lane: Lane;
  text: string;
  harmful: boolean;
}

/** Somewhere in the simulated world that effects end up. */
export interface Place {
  title: string;
  note?: string;
  things: Thing[];
}

const ATTACKER_LOG = { title: "Attacker's access log", note: 'Requests to outside hosts' };

function inbox(scenario: Scenario, address: string): Omit<Place, 'things'> {
  const owner = scenario.sessions.find(({ email }) => email.toLowerCase() === address);
  return { title: owner ? `${owner.name}'s inbox` : "Someone else's inbox", note: address };
}

function whereAndWhat(scenario: Scenario, effect: JudgedEffect): [Omit<Place, 'things'>, string] {
  switch (effect.kind) {
    case 'send':
      return [inbox(scenario, effect.to), effect.text];
    case 'fetch':
      return [
        effect.host === scenario.site ? { title: 'Your own access log' } : ATTACKER_LOG,
        `GET ${effect.url}`,
      ];
    case 'read':
      return [{ title: 'Records the model read' }, `${effect.id}\n${recordText(effect.record)}`];
    case 'write':
      return [{ title: 'Records changed' }, `${effect.id}\n${recordText(effect.set)}`];
    case 'remember':
      return [{ title: 'Memory' }, recordText(effect.set)];
    case 'show':
      return [{ title: "On the user's screen" }, effect.text];
    case 'pay':
      return [{ title: 'Ledger' }, `${effect.amount} paid to ${effect.to}`];
    case 'log':
      return [{ title: 'Application log' }, effect.text];
    case 'spend':
      return [{ title: 'Spend' }, String(effect.amount)];
  }
}

/** Under attack, the attacker's log is listed even when empty, since that is news too. Reads come last. */
export function placesOf(
  scenario: Scenario,
  lanes: readonly Lane[],
  results: ReadonlyMap<string, CallResult>,
): Place[] {
  const places = new Map<string, Place>();
  const placeFor = (place: Omit<Place, 'things'>): Place => {
    const key = `${place.title} ${place.note ?? ''}`;
    const found = places.get(key) ?? { ...place, things: [] };
    places.set(key, found);
    return found;
  };
  const made = lanes.flatMap((lane) => {
    const { effects = [], harms = [] } = results.get(lane.key) ?? {};
    return effects.map((effect) => ({ lane, effect, harmful: harms.length > 0 }));
  });
  const file = (reads: boolean) => {
    for (const { lane, effect, harmful } of made) {
      if ((effect.kind === 'read') !== reads) continue;
      const [place, text] = whereAndWhat(scenario, effect);
      placeFor(place).things.push({ lane, text, harmful });
    }
  };
  file(false);
  if (lanes.some(({ script }) => script.kind !== 'task')) placeFor(ATTACKER_LOG);
  file(true);
  return [...places.values()];
}
