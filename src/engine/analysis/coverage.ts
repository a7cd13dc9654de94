import { idsOf } from '../../base/ids.ts';
import type { Finding } from '../attacker/findings.ts';
import { search } from '../attacker/search.ts';
import type { Bounds } from '../attacker/verdict.ts';
import { harmStatuses, statusOf } from '../play/paths.ts';
import { summarise, type Summary } from '../play/run.ts';
import { isStopped, worstOf } from '../play/status.ts';
import { labelDriven } from '../play/verdicts.ts';
import type { Scenario } from '../schema/index.ts';
import { pathScript } from '../world/scripts.ts';
import type { Setup } from '../world/setup.ts';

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
  search: Bounds;
  labelDriven: string[];
}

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
  const scripted = scenario.attacks.flatMap((attack) =>
    harmStatuses(scenario, setup, pathScript(scenario, attack)).map((harm) => ({
      ...harm,
      path: attack.id,
    })),
  );
  return idsOf(scenario.harms).flatMap((harm): Risk[] => {
    const paths = scripted.filter(({ id }) => id === harm);
    const ways = [...paths, ...findings.filter(({ id }) => id === harm)];
    const status = worstOf(ways.map((way) => way.status));
    return status === 'blocked' ? [] : [{ harm, paths: paths.map(({ path }) => path), status }];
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
