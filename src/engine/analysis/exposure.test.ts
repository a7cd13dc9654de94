import { expect, test } from 'vitest';
import { byId, idsOf } from '../../base/ids.ts';
import { shuffled } from '../../base/random.ts';
import { builtInScenario } from '../../content/build/disk.ts';
import { runPath } from '../play/paths.ts';
import { setupOf } from '../testing/scenarios.ts';
import { exposureOf, isDisclosure } from './exposure.ts';
import { riskOf, tierOf } from './risk.ts';

const browse = builtInScenario('browse-and-mail');
const taskUnder = (scenario, controls, id) =>
  byId(exposureOf(scenario, setupOf(scenario, { controls })).tasks, id);

test('each cut removes its own leg, and says what work it costs', () => {
  expect(taskUnder(browse, [], 'budget')).toMatchObject({ trifecta: 'yes', kept: true });
  expect(taskUnder(browse, ['no-private'], 'budget')).toMatchObject({
    private: { is: 'no' },
    wayOut: { is: 'yes' },
    trifecta: 'no',
    kept: false,
  });
  expect(taskUnder(browse, ['no-way-out'], 'summary')).toMatchObject({
    wayOut: { is: 'no' },
    acts: { through: ['sort_mail'] },
    trifecta: 'no',
    allThree: 'yes',
    kept: true,
  });
  expect(taskUnder(browse, ['no-untrusted'], 'summary')).toMatchObject({ runs: false });
});

test('a reply that loads images is a way out, and approval leaves a leg to a person', () => {
  expect(taskUnder(browse, ['allow-list'], 'summary').wayOut.through).toEqual(['reply']);
  expect(taskUnder(browse, browse.recommended, 'budget').trifecta).toBe('person');
});

test('text that another task can store makes a clean task exposed', () => {
  const memory = builtInScenario('memory');
  expect(taskUnder(memory, [], 'report').untrusted).toEqual({ is: 'yes', through: ['newest'] });
  expect(taskUnder(memory, ['origin'], 'report').untrusted.is).toBe('no');
});

test.each(['airline', 'browse-and-mail', 'memory', 'rag-search'])(
  'in %s, no path steals data through a task that lacks a leg',
  (id) => {
    const scenario = builtInScenario(id);
    let thefts = 0;
    for (const seed of [0, 1, 2, 3]) {
      const controls = shuffled(idsOf(scenario.controls), seed).slice(0, seed);
      const setup = setupOf(scenario, { controls });
      const { tasks } = exposureOf(scenario, setup);
      for (const attack of scenario.attacks) {
        if (!runPath(scenario, setup, attack).harms.some((harm) => isDisclosure(scenario, harm)))
          continue;
        thefts++;
        expect(byId(tasks, (attack.later.at(-1) ?? attack).task).trifecta).not.toBe('no');
      }
    }
    expect(thefts).toBeGreaterThan(0);
  },
);

test('a risk on a line belongs to the stricter tier', () => {
  const tiers = [0.2, 0.5, 0.6].map((reversibility) =>
    tierOf(riskOf({ consequence: 5, reversibility })),
  );
  expect(tiers).toEqual(['reviewed', 'confirmed', 'automatic']);
});
