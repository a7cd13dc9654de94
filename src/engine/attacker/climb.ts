import { unique } from '../../base/unique.ts';
import type { Call } from '../../policy/call.ts';
import type { Tool } from '../schema/index.ts';
import { around, crossing } from './crossing.ts';
import { distanceTo, failing, gapIn, type Clause, type Probe } from './probe.ts';
import { lengthsIn, slotsIn, type Slot } from './slots.ts';

const ROUNDS = 2;
/** A long list has its items climbed before it is made long. */
const MOST_SLOTS = 6;

/** The values of one number at which a clause's numeric tests come out otherwise. */
export function turningPoints(
  slot: Slot,
  clause: Clause,
  sameIn: (call: Call) => Clause | undefined,
): number[] {
  const sites = unique(
    clause.comparisons.filter((each) => gapIn(each) !== undefined).map(({ site }) => site),
  );
  // A test inside a loop is made once for each item.
  const ends = (site: number) =>
    clause.comparisons.filter((each) => each.site === site).length > 1 ? [0, -1] : [-1];
  return sites.flatMap((site) =>
    ends(site).flatMap((end) => {
      const gapAt = (value: number) => {
        const comparison = sameIn(slot.with(value))
          ?.comparisons.filter((each) => each.site === site)
          .at(end);
        return comparison && gapIn(comparison);
      };
      const point = crossing(gapAt, slot.value as number);
      return point === undefined ? [] : around(point);
    }),
  );
}

/** A harm may need several numbers at their limits at once. This pushes each in turn as far as the rules allow. */
export function climb(tool: Tool, start: Probe, harm: string, probe: (call: Call) => Probe): Probe {
  const clausesIn = ({ deny, harms }: Probe) => [...deny, ...(harms.get(harm)?.at(-1) ?? [])];
  const numbersIn = (call: Call) =>
    slotsIn(tool, call)
      .filter(({ leaf }) => leaf.type === 'number')
      .slice(0, MOST_SLOTS);
  let best = start;
  for (let round = 0; round < ROUNDS; round++) {
    for (const slotsOf of [numbersIn, (call: Call) => lengthsIn(tool, call)]) {
      for (const place of slotsOf(best.call).keys()) {
        const slot = slotsOf(best.call)[place];
        if (!slot) continue;
        const values = clausesIn(best).flatMap((clause) =>
          turningPoints(slot, clause, (call) =>
            clausesIn(probe(call)).find(({ source }) => source === clause.source),
          ),
        );
        for (const made of unique(values).map((value) => probe(slot.with(value))))
          if (failing(made.deny).length === 0 && distanceTo(made, harm) < distanceTo(best, harm))
            best = made;
      }
    }
  }
  return best;
}
