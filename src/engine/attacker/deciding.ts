import { rulesOf, type PlacedRule } from '../schema/rules.ts';
import type { Defence } from '../world/defence.ts';

/** The rules that have a say in what happens to a call. */
export function decidingRules({ scenario, controls }: Defence): PlacedRule[] {
  return [...rulesOf({ ...scenario, controls: [...controls] })].filter(
    ({ use, owner }) => (use === 'condition' || use === 'value') && owner.kind !== 'alert',
  );
}
