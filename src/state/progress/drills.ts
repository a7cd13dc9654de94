import { putAside, readStored, textFor, useStored } from '../stored.ts';
import { nextMoment, secondsOn, STOPPED, type Timing } from './clock.ts';
import { KINDS, type Saved } from './kinds.ts';

export type Round = Saved<'drill'>['rounds'][number];

const UNPLAYED: Saved<'drill'> = { rounds: [] };

export const readRounds = (drill: string) =>
  readStored(`drill.${drill}`, KINDS.drill)?.rounds ?? [];

/** Every count of rounds up to 16 divides this, so a first seed starts at the top of a fresh shuffle. */
const WHOLE_CYCLES = 720_720;

export const firstSeed = () => Math.floor(Math.random() * 1000) * WHOLE_CYCLES;

export function useRound(drill: string) {
  const { value, update } = useStored(`drill.${drill}`, KINDS.drill, UNPLAYED);
  const { rounds, seed } = value;
  return {
    value,
    update,
    /** Opens a round on the next material. */
    begin(part?: Partial<Saved<'drill'>>) {
      if (value.draft || Object.keys(value.answers ?? {}).length > 0)
        putAside(`drill.${drill}`, textFor({ ...value, rounds: [] }));
      update({
        ...STOPPED,
        seed: seed === undefined ? firstSeed() : seed + 1,
        answers: {},
        draft: undefined,
        ...part,
      });
    },
    /** Closes a round that has no answers, which is no try at it. */
    abandon: () => update({ ...STOPPED, answers: undefined, draft: undefined }),
    finish(result: Pick<Round, 'right' | 'total' | 'answers' | 'missed'>, timing: Timing = value) {
      const round = {
        at: nextMoment(rounds),
        seed: seed ?? 0,
        seconds: secondsOn(timing),
        ...result,
      };
      update({ ...STOPPED, answers: undefined, draft: undefined, rounds: [...rounds, round] });
    },
  };
}

export type RoundState = ReturnType<typeof useRound>;
