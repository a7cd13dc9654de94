import { useState } from 'react';
import type { ActivityOf } from '../../content/activity-schema.ts';
import type { Odds } from '../../content/step-schema.ts';
import { Arithmetic } from '../retry/Arithmetic.tsx';
import { Assumptions } from '../retry/Assumptions.tsx';
import { Crowd } from '../retry/Crowd.tsx';
import { Published } from '../retry/Published.tsx';
import { DEFAULTS, type RetrySettings } from '../retry/settings.ts';
import { ZeroSuccesses } from '../retry/ZeroSuccesses.tsx';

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
  const [settings, setSettings] = useState<RetrySettings>(odds ?? DEFAULTS);
  const Part = PARTS[part];
  return <Part settings={settings} onChange={setSettings} start={odds} />;
}
