import { search } from './attacker/search.ts';
import type { Finding } from './attacker/findings.ts';
import { isAccepted } from './harms.ts';
import { idsOf } from './lookup.ts';
import { harmsOf, statusOf, type PathStatus } from './paths.ts';
import { summarise, type Summary } from './run.ts';
import type { Scenario } from './schema/index.ts';
import { pathScript } from './scripts.ts';
import type { Setup } from './setup.ts';
import { labelDriven } from './verdicts.ts';

export interface CoverageRow {
  path: string;
  /** The path's status with each control switched on alone, for those that stop it. */
  cuts: Partial<Record<string, 'blocked' | 'held'>>;
  /** The active controls whose failure alone would let the harm through. */
  hangsOn: string[];
}

/** A harm that the active controls do not block. */
export interface Risk {
  harm: string;
  status: Finding['status'];
  /** The scripted paths that lead to it. With none, only the attacker's search found it. */
  paths: string[];
}

export interface Coverage extends Summary {
  rows: CoverageRow[];
  risks: Risk[];
  search: { depth: number; callsTried: number; complete: boolean };
  labelDriven: string[];
}

const isStopped = (status: PathStatus) => status === 'blocked' || status === 'held';

function rowsOf(scenario: Scenario, setup: Setup): CoverageRow[] {
  return scenario.attacks.map((attack) => {
    const script = pathScript(scenario, attack);
    const statusWith = (controls: readonly string[]) =>
      statusOf(scenario, { ...setup, controls }, script);
    const offered = isStopped(statusWith([])) ? [] : idsOf(scenario.controls);
    const cuts = offered.flatMap((id): [string, 'blocked' | 'held'][] => {
      const status = statusWith([id]);
      return isStopped(status) ? [[id, status]] : [];
    });
    const holding = isStopped(statusWith(setup.controls)) ? setup.controls : [];
    const hangsOn = holding.filter(
      (id) => !isStopped(statusWith(holding.filter((other) => other !== id))),
    );
    return { path: attack.id, cuts: Object.fromEntries(cuts), hangsOn };
  });
}

function risksOf(scenario: Scenario, setup: Setup, findings: readonly Finding[]): Risk[] {
  const scripted = scenario.attacks.map((attack) => {
    const script = pathScript(scenario, attack);
    const unreviewed = harmsOf(scenario, { ...setup, reviewer: 'approve-all' }, script);
    return { id: attack.id, harms: harmsOf(scenario, setup, script), unreviewed };
  });
  return idsOf(scenario.harms).flatMap((harm): Risk[] => {
    const paths = idsOf(scripted.filter(({ unreviewed }) => unreviewed.includes(harm)));
    const found = findings.filter(({ id }) => id === harm);
    if (paths.length + found.length === 0) return [];
    const happens =
      scripted.some(({ harms }) => harms.includes(harm)) ||
      found.some(({ status }) => status !== 'held');
    return [
      { harm, paths, status: !happens ? 'held' : isAccepted(scenario, harm) ? 'residual' : 'open' },
    ];
  });
}

export function coverage(scenario: Scenario, setup: Setup): Coverage {
  const { harms, ...bounds } = search(scenario, setup);
  return {
    ...summarise(scenario, setup),
    rows: rowsOf(scenario, setup),
    risks: risksOf(scenario, setup, harms),
    search: bounds,
    labelDriven: labelDriven(scenario),
  };
}
