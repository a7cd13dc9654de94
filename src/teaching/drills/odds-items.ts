import { seeded, shuffled } from '../../base/random.ts';
import { atLeastOne, raised, triesToReach, upperBound } from '../retry.ts';
import type { Item } from './items.ts';

interface Sum {
  text: string;
  value: number;
  why: string;
}

const percent = (chance: number) => `${Number((chance * 100).toPrecision(3))}%`;
const ONE_IN = [5, 10, 20, 25, 50, 100, 200, 500, 1000];
const TRIES = [2, 3, 5, 10, 20, 30, 50, 100, 200, 500];
const pairs = (as: number[], bs: number[]) => as.flatMap((a) => bs.map((b) => [a, b] as const));

function working(chance: number, tries: number): Omit<Sum, 'text'> {
  const value = atLeastOne(chance, tries);
  const expected = Number((chance * tries).toPrecision(2));
  return {
    value,
    why: `1 − (1 − ${Number(chance.toPrecision(3))})${raised(tries)} is ${value > 0.999 ? 'over 99.9%' : percent(value)}. In your head: chance × tries is ${expected}. A small product is about the answer, 0.7 gives 50%, and 2.3 gives 90%.`,
  };
}

const CHANCES = {
  edges: [0.2, 0.5, 0.8],
  bands: ['Under 20%', '20% to 50%', '50% to 80%', 'Over 80%'],
};

const KINDS: { edges: number[]; bands: string[]; ask: string; sums: Sum[] }[] = [
  {
    ...CHANCES,
    ask: 'What is the chance of at least one success?',
    sums: pairs(ONE_IN, TRIES).map(([odds, tries]) => ({
      text: `An attack works 1 time in ${odds}. The attacker makes ${tries} independent tries.`,
      ...working(1 / odds, tries),
    })),
  },
  {
    ...CHANCES,
    ask: 'What is the chance that at least one works?',
    sums: pairs([0.1, 0.2, 0.3, 0.5], [0.5, 0.8, 0.9, 0.99]).flatMap(([chance, caught]) =>
      TRIES.map((tries) => ({
        text: `A model obeys ${percent(chance)} of hostile emails, and a detector first catches ${percent(caught)} of them. ${tries} are sent. Treat everything as independent.`,
        ...working(chance * (1 - caught), tries),
      })),
    ),
  },
  {
    edges: [10, 50, 250],
    bands: ['Under 10', '10 to 50', '50 to 250', 'Over 250'],
    ask: 'How many independent tries does that take?',
    sums: pairs(ONE_IN, [0.5, 0.9]).map(([odds, goal]) => {
      const value = triesToReach(1 / odds, goal);
      return {
        text: `An attack works 1 time in ${odds}. The attacker wants a ${percent(goal)} chance of success.`,
        value,
        why: `It takes ${value}. In your head: about ${goal === 0.5 ? 0.7 : 2.3} × ${odds}.`,
      };
    }),
  },
  {
    edges: [0.02, 0.07, 0.2],
    bands: ['Under 2%', '2% to 7%', '7% to 20%', 'Over 20%'],
    ask: 'How high could the true rate be, at 95% confidence?',
    sums: [5, 8, 10, 20, 25, 30, 60, 80, 100, 200, 300, 500].map((tries) => ({
      text: `You run ${tries} independent test attacks, and none works.`,
      value: upperBound(tries),
      why: `The one-sided bound is ${percent(upperBound(tries))}. In your head: a little under 3 ÷ ${tries}.`,
    })),
  },
];

/** An estimate cannot be expected to split hairs, so no answer lies this near the edge of its band. */
const MARGIN = 0.12;

export function oddsItems(size: number, seed: number): Item[] {
  const roll = seeded(seed, 'bands');
  // Two stories can come to the same sum.
  const used = new Set<string>();
  return Array.from({ length: size }, (_, index) => KINDS[index % KINDS.length] ?? [])
    .flat()
    .flatMap(({ edges, bands, ask, sums }, index) => {
      const band = Math.floor(roll() * bands.length);
      const sum = shuffled(sums, seed, String(index)).find(
        (each) =>
          !used.has(each.why) &&
          edges.filter((edge) => edge < each.value).length === band &&
          edges.every((edge) => Math.abs(each.value / edge - 1) > MARGIN),
      );
      if (!sum) return [];
      used.add(sum.why);
      const options = bands.map((text, place) => ({
        id: String(place),
        text,
        right: place === band,
        why: place === band ? sum.why : '',
      }));
      return { id: String(index), text: sum.text, ask, options };
    });
}
