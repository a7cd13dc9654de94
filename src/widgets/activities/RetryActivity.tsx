import * as z from 'zod/mini';
import type { ActivityOf } from '../../content/schema/activity.ts';
import type { Odds } from '../../content/schema/step.ts';
import { useWork } from '../../state/progress/work.ts';
import { Arithmetic } from '../retry/Arithmetic.tsx';
import { Assumptions } from '../retry/Assumptions.tsx';
import { Crowd } from '../retry/Crowd.tsx';
import { Published } from '../retry/Published.tsx';
import { DEFAULTS, MOST_ATTEMPTS } from '../retry/settings.ts';
import { ZeroSuccesses } from '../retry/ZeroSuccesses.tsx';

const chance = z.number().check(z.gte(0), z.lte(1));
const SETTINGS = z.object({
  chance,
  factors: z.readonly(z.array(chance)),
  attempts: z.int().check(z.gte(1), z.lte(MOST_ATTEMPTS)),
});

const PARTS = {
  sum: Arithmetic,
  crowd: Crowd,
  assumptions: Assumptions,
  published: Published,
  zero: ZeroSuccesses,
};

/** One part of the retry lab, starting from the step's own numbers. */
export default function RetryActivity({
  part,
  odds,
}: Pick<ActivityOf<'retry'>, 'part'> & { odds?: Odds }) {
  const { value, update } = useWork('retry', SETTINGS, odds ?? DEFAULTS);
  const Part = PARTS[part];
  return <Part settings={value} onChange={update} start={odds} />;
}
