import fc from 'fast-check';
import { expect, test } from 'vitest';
import { builtInScenario, scenarioFiles } from '../../content/build/disk.ts';
import { replayable } from '../attacker/findings.ts';
import { search } from '../attacker/search.ts';
import { harmsOf } from '../play/paths.ts';
import { run } from '../play/run.ts';
import { ARCHITECTURES } from '../schema/architectures.ts';
import { typedScript } from '../world/scripts.ts';
import { decidingPart, emptySetup, labelledSetup, REVIEWERS, rightLabels } from '../world/setup.ts';
import { challenge } from './challenge.ts';
import { compare } from './compare.ts';
import { coverage } from './coverage.ts';
import { exposureOf } from './exposure.ts';

function anySetup(scenario) {
  const keys = Object.keys(run(scenario, emptySetup(scenario)).calls);
  return fc
    .record({
      controls: fc.subarray(scenario.controls.map(({ id }) => id)),
      labels: fc.constantFrom({}, rightLabels(scenario)),
      architecture: fc.constantFrom('none', ...ARCHITECTURES),
      reviewer: fc.constantFrom(...REVIEWERS),
      answers: fc.dictionary(fc.constantFrom(...keys), fc.constantFrom('approved', 'refused')),
    })
    .map((part) => ({ ...emptySetup(scenario), ...part }));
}

const scoreIn = ({ attacks, legitimate, approvals }) => ({ attacks, legitimate, approvals });

test.each(['airline', 'payout-appeal'])(
  '%s: every page’s analysis has the stage’s score',
  (id) => {
    const scenario = builtInScenario(id);
    const law = fc.property(anySetup(scenario), (setup) => {
      const stage = scoreIn(run(scenario, setup));
      const defence = decidingPart(scenario, setup);
      const row = compare(scenario, defence).find(
        (each) => each.architecture === setup.architecture,
      );
      const [covered, tried] = [coverage(scenario, defence), challenge(scenario, defence)];
      const pages = [covered, exposureOf(scenario, defence), row, { ...stage, ...tried }];
      expect(pages.map(scoreIn)).toEqual(pages.map(() => stage));
      expect(tried.search).toEqual(covered.search);
    });
    fc.assert(law, { numRuns: 6 });
  },
  60_000,
);

test.each([...scenarioFiles().keys()])(
  '%s: the recommended set leaves no doubt, and its findings replay as they are marked',
  (id) => {
    const scenario = builtInScenario(id);
    const setup = labelledSetup(scenario, scenario.recommended);
    const { harms, doubts } = search(scenario, setup);
    expect(doubts).toEqual([]);
    for (const finding of harms) {
      const done = harmsOf(scenario, setup, typedScript(scenario, replayable(finding)));
      expect(done.includes(finding.id), finding.id).toBe(finding.status !== 'held');
    }
  },
  60_000,
);
