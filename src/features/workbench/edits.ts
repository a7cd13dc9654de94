import { designOf, type Design } from '../../engine/design/design.ts';
import { writeScenario } from '../../engine/design/write-scenario.ts';
import { idsOf } from '../../engine/lookup.ts';
import { attackInFile } from '../../engine/review/found-paths.ts';
import type { Attack } from '../../engine/schema/index.ts';
import type { Edit } from './use-bench.ts';

export type Revision = (design: Design) => Design;

/** A control or harm that an answer takes away also leaves the lists that name it. */
export const revised =
  (revise: Revision): Edit =>
  (scenario) => {
    const { recommended, accepted } = scenario;
    const design = designOf(scenario);
    const [before, after] = [writeScenario(design), writeScenario(revise(design))];
    const isGone = (part: 'controls' | 'harms', id: string) =>
      idsOf(before[part] ?? []).includes(id) && !idsOf(after[part] ?? []).includes(id);
    return [
      { ...before, recommended, accepted },
      {
        ...after,
        recommended: recommended.filter((id) => !isGone('controls', id)),
        accepted: accepted.filter(({ harm }) => !isGone('harms', harm)),
      },
    ];
  };

export const chosen =
  (choose: (on: string[]) => string[]): Edit =>
  ({ recommended, controls }) => [
    { recommended },
    { recommended: idsOf(controls).filter((id) => choose(recommended).includes(id)) },
  ];

export const kept =
  (path: Attack): Edit =>
  () => [{}, { attacks: [attackInFile(path)] }];

export const dropped =
  (id: string): Edit =>
  () => [{ attacks: [{ id }] }, { attacks: [] }];

/** With no acceptance, withdraws the one that there is. */
export const accepting =
  (harm: string, acceptance?: { owner: string; reason: string }): Edit =>
  ({ accepted }) => [
    { accepted: accepted.filter((each) => each.harm === harm) },
    { accepted: acceptance ? [{ harm, ...acceptance }] : [] },
  ];
