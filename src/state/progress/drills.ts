import { readStored, useStored } from '../stored.ts';
import { secondsOn, STOPPED, type Timing } from './clock.ts';
import { KINDS, type Saved } from './kinds.ts';

export type Attempt = Saved<'answer'>['attempts'][number];
export type Round = Saved<'drill'>['rounds'][number];

const UNANSWERED: Saved<'answer'> = { attempts: [] };
const UNPLAYED: Saved<'drill'> = { rounds: [] };

export const readAttempts = (question: string) =>
  readStored(`answer.${question}`, KINDS.answer)?.attempts ?? [];
export const latestMarked = (question: string) =>
  readAttempts(question).findLast(({ unmarked }) => !unmarked);
export const readRounds = (drill: string) =>
  readStored(`drill.${drill}`, KINDS.drill)?.rounds ?? [];

/** Every count of rounds up to 16 divides this, so a first seed starts at the top of a fresh shuffle. */
const WHOLE_CYCLES = 720_720;

export const firstSeed = () => Math.floor(Math.random() * 1000) * WHOLE_CYCLES;

export function useAnswer(question: string) {
  const { value, update } = useStored(`answer.${question}`, KINDS.answer, UNANSWERED);
  const { attempts, draft = '', aloud, recorded } = value;
  return {
    value,
    update,
    finish: (unmarked?: boolean) => {
      const attempt = {
        at: Date.now(),
        text: draft.trim(),
        seconds: secondsOn(value),
        aloud,
        recorded,
        ticks: [],
        unmarked,
      };
      update({
        ...STOPPED,
        draft: undefined,
        aloud: undefined,
        recorded: undefined,
        attempts: [...attempts, attempt],
      });
    },
    /** Changes the latest attempt. */
    amend: (part: Partial<Attempt>) => {
      update({
        attempts: attempts.map((each) => (each === attempts.at(-1) ? { ...each, ...part } : each)),
      });
    },
  };
}

export function useRound(drill: string) {
  const { value, update } = useStored(`drill.${drill}`, KINDS.drill, UNPLAYED);
  const { rounds, seed } = value;
  return {
    value,
    update,
    /** Opens a round on the next material. */
    begin(part?: Partial<Saved<'drill'>>) {
      update({
        ...STOPPED,
        seed: seed === undefined ? firstSeed() : seed + 1,
        answers: {},
        draft: undefined,
        ...part,
      });
    },
    finish(result: Pick<Round, 'right' | 'total' | 'answers' | 'missed'>, timing: Timing = value) {
      const round = { at: Date.now(), seed: seed ?? 0, seconds: secondsOn(timing), ...result };
      update({ ...STOPPED, answers: undefined, draft: undefined, rounds: [...rounds, round] });
    },
  };
}

export type RoundState = ReturnType<typeof useRound>;
