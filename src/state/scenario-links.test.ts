import { expect, test } from 'vitest';
import { builtInScenario } from '../content/build/disk.ts';
import { readQuestions } from '../content/build/drill-files.ts';
import { changedSetup, emptySetup, labelledSetup } from '../engine/world/setup.ts';
import { linkToPath, OWN_PARAMS } from './scenario-links.ts';
import { decodeSetup } from './setup-link.ts';

// `check` proves each question's claim about its setup. This proves that its link leads to that setup.
test('every “See it run” link opens its question’s setup and path', () => {
  for (const { run } of readQuestions().map(({ data }) => data)) {
    const scenario = builtInScenario(run.scenario);
    const [route, query] = linkToPath(scenario, run.path, run.setup).split('?');
    const { setup, problems } = decodeSetup(query, scenario, emptySetup(scenario), OWN_PARAMS);
    const meant = changedSetup(scenario, labelledSetup(scenario), run.setup);
    const sorted = (each) => ({
      ...each,
      controls: each.controls.toSorted(),
      layers: each.layers.toSorted(),
    });
    expect([route, new URLSearchParams(query).get('path'), sorted(setup), problems]).toEqual([
      `#/scenarios/${scenario.id}`,
      run.path,
      sorted(meant),
      [],
    ]);
  }
});
