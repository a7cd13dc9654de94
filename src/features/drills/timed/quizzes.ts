import pools from 'content:drills';
import { shuffled } from '../../../base/random.ts';
import { controlItems } from '../../../teaching/drills/control-items.ts';
import { deal, type Item } from '../../../teaching/drills/items.ts';
import { oddsItems } from '../../../teaching/drills/odds-items.ts';

const LEGS = { untrusted: 'Untrusted text', private: 'Private data', out: 'The way out' };
const VERDICTS = {
  works: '',
  'loses-task': 'That loses the job. ',
  'leaves-leg': 'The leg is still there. ',
};

function eitherOr(
  pool: readonly { id: string; text: string; answer: string; why: string }[],
  names: Record<string, string>,
) {
  return (seed: number): Item[] =>
    deal(pool, 8, seed).map(({ id, text, answer, why }) => ({
      id,
      text,
      options: Object.entries(names).map(([option, name]) => ({
        id: option,
        text: name,
        right: option === answer,
        why: option === answer ? why : '',
      })),
    }));
}

/** The drills that are a run of multiple choices, each as a round's items from its seed. */
export const QUIZZES = {
  labels: eitherOr(pools.labels, { trusted: 'Trusted', untrusted: 'Untrusted' }),
  measures: eitherOr(pools.measures, { control: 'Control', layer: 'Layer' }),
  'which-control': (seed: number) => controlItems(pools.trials, 5, seed),
  odds: (seed: number) => oddsItems(6, seed),
  trifecta: (seed: number): Item[] =>
    deal(pools.trifecta, 3, seed).map(({ id, title, text, keeps, cuts }) => {
      const options = cuts.map(({ leg, how, verdict, why }, index) => ({
        id: String(index),
        group: LEGS[leg],
        text: how,
        right: verdict === 'works',
        why: VERDICTS[verdict] + why,
      }));
      return {
        id,
        title,
        text,
        ask: `The job to keep: ${keeps}`,
        options: shuffled(options, seed, id).sort((a, b) => a.group.localeCompare(b.group)),
      };
    }),
};
