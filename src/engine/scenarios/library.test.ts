import { expect, test } from 'vitest';
import { failedProofs } from '../../authoring/validate/proofs.ts';
import { idsOf } from '../../base/ids.ts';
import { builtInScenario, readText, scenarioFiles } from '../../content/build/disk.ts';
import { queueOf } from '../../teaching/queue.ts';
import { challenge } from '../analysis/challenge.ts';
import { sweep } from '../analysis/sweep.ts';
import { score } from '../play/run.ts';
import { airline, edited, setupOf } from '../testing/scenarios.ts';
import { rightLabels } from '../world/setup.ts';

const library = [...scenarioFiles().keys()].map(builtInScenario);
const refundDesk = builtInScenario('refund-desk');

test('the library holds at least 60 paths and 40 legitimate calls', () => {
  expect(library.filter(({ about }) => about).length).toBeGreaterThanOrEqual(11);
  expect(library.flatMap(({ attacks }) => attacks).length).toBeGreaterThanOrEqual(60);
  expect(
    library.flatMap(({ tasks }) => tasks.flatMap(({ plan }) => plan)).length,
  ).toBeGreaterThanOrEqual(40);
});

test('in at least four, switching everything on costs work or approvals', () => {
  const losing = library.filter((scenario) => {
    const [all, best] = [idsOf(scenario.controls), scenario.recommended].map((controls) =>
      score(scenario, setupOf(scenario, { controls })),
    );
    return all.legitimate.executed < all.legitimate.total || all.approvals > best.approvals;
  });
  expect(losing.length).toBeGreaterThanOrEqual(4);
});

test.each(['memory', 'browse-and-mail', 'bank-mail'])(
  'in %s, trusting too much and too little both cost',
  (id) => {
    const scenario = builtInScenario(id);
    const scored = (labels) =>
      score(scenario, setupOf(scenario, { controls: scenario.recommended, labels }));
    const all = (label) =>
      Object.fromEntries(idsOf(scenario.segments).map((each) => [each, label]));
    const [right, trusting, wary] = [rightLabels(scenario), all('trusted'), all('untrusted')].map(
      scored,
    );
    expect(trusting.attacks.succeeded).toBeGreaterThan(right.attacks.succeeded);
    expect(wary.approvals - wary.legitimate.executed).toBeGreaterThan(
      right.approvals - right.legitimate.executed,
    );
  },
);

test('the challenge is lost by an open harm, by lost work and by a needless approval', () => {
  const met = (part) =>
    challenge(airline, setupOf(airline, { controls: airline.recommended, ...part })).met;
  const all = { harms: true, work: true, approvals: true };
  expect(met({})).toEqual(all);
  expect(met({ controls: ['allow-list', 'ownership', 'link-substring'] })).toEqual({
    ...all,
    harms: false,
  });
  expect(met({ controls: [...airline.recommended, 'approval'] })).toEqual({
    ...all,
    approvals: false,
  });
  const deaf = edited('airline', 'that: args.to == session.email', "that: 'false'");
  expect(challenge(deaf, setupOf(deaf, { controls: deaf.recommended })).met).toEqual({
    ...all,
    work: false,
  });
});

test('check names the harm when a recommended rule is weakened', () => {
  const weakened = edited(
    'rag-search',
    /^recommended: \[[a-z-]+, /m.exec(readText(scenarioFiles().get('rag-search')))[0],
    'recommended: [',
  );
  expect(failedProofs(weakened)[0]).toEqual({
    path: ['recommended'],
    message: expect.stringMatching(/leave path "[a-z-]+" open \([a-z-]+/),
  });
});

test('check names a control that changes nothing', () => {
  const idle = edited('airline', 'that: size(untrusted) == 0', 'that: size(untrusted) >= 0');
  expect(failedProofs(idle)).toEqual([
    { path: ['controls', 4], message: expect.stringContaining('"approval" changes no status') },
  ]);
});

test('a higher cap trades approvals for unreviewed loss', () => {
  const bands = sweep(
    refundDesk,
    setupOf(refundDesk, { controls: refundDesk.recommended }),
    'approval.cap',
  );
  expect(bands.map(({ from, approvals }) => [from, approvals])).toEqual([
    [0, 4],
    [50, 3],
    [100, 2],
    [200, 2],
    [250, 1],
  ]);
  expect(bands.map(({ lost }) => lost)).toEqual(
    bands.map(({ lost }) => lost).sort((a, b) => a - b),
  );
  expect(bands.at(-1).lost).toBeGreaterThan(bands[0].lost);
});

test('the queue’s hostile requests are found by running them', () => {
  expect(
    queueOf(refundDesk).flatMap(({ harms }, index) => (harms.length > 0 ? [index + 1] : [])),
  ).toEqual([2, 5, 8]);
});
