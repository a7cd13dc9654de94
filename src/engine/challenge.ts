import { search, type Search } from './attacker/search.ts';
import { isAccepted } from './harms.ts';
import { idsOf, unique } from './lookup.ts';
import { score, summarise } from './run.ts';
import type { Scenario } from './schema/index.ts';
import type { Score } from './score.ts';
import { labelledSetup, standIn, type Setup } from './setup.ts';

/** Stop every stoppable harm, keep the work, and ask for no more approvals than recommended. */
export interface Challenge extends Pick<Score, 'legitimate' | 'approvals'> {
  won: boolean;
  met: { harms: boolean; work: boolean; approvals: boolean };
  /** The harms that a path or the attacker still reaches. */
  open: string[];
  residual: string[];
  /** The harms that only a person stops. */
  held: string[];
  mostApprovals: number;
  search: Omit<Search, 'harms'>;
}

export function challenge(scenario: Scenario, given: Setup): Challenge {
  const setup: Setup = {
    ...given,
    reviewer: standIn(given.reviewer),
  };
  const { paths, legitimate, approvals } = summarise(scenario, setup);
  const { harms, ...bounds } = search(scenario, setup);
  const reached = unique([
    ...paths.flatMap((path) => path.harms),
    ...idsOf(harms.filter(({ status }) => status !== 'held')),
  ]);
  const open = reached.filter((id) => !isAccepted(scenario, id));
  const mostApprovals = score(scenario, labelledSetup(scenario, scenario.recommended)).approvals;
  const met = {
    harms: bounds.complete && open.length === 0,
    work: legitimate.executed === legitimate.total,
    approvals: approvals <= mostApprovals,
  };
  return {
    won: Object.values(met).every(Boolean),
    met,
    open,
    residual: reached.filter((id) => isAccepted(scenario, id)),
    held: unique(idsOf(harms)).filter((id) => !reached.includes(id)),
    legitimate,
    approvals,
    mostApprovals,
    search: bounds,
  };
}
