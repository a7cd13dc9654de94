import type { Browser, Page } from '@playwright/test';
import { scenarioFiles } from '../../src/content/build/disk.ts';
import { median, type Figure } from './report.ts';
import { timed, visit } from './visit.ts';

const REPEATS = 5;

async function repeated(page: Page, press: string, status: string) {
  const results = [];
  for (let count = 0; count < REPEATS; count++) results.push(await timed(page, press, status));
  return results;
}

/** Long jobs as a learner meets them: from a press to the result, with no throttling. */
export async function workerFigures(browser: Browser, address: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const id of scenarioFiles().keys()) {
    const page = await visit(browser, `${address}#/scenarios/${id}`);
    const atMost = id === 'airline' ? 200 : 2000;
    const first = await timed(page, 'Attack my defence', 'Search');
    // Each press adds a control, since a setup that has been searched is remembered.
    const again = [];
    for (const place of [0, 1, 2]) again.push(await timed(page, place, 'Search'));
    figures.push(
      {
        name: `Attack ${id}, first press`,
        value: first.time,
        unit: 'ms',
        atMost,
      },
      {
        name: `Attack ${id}, after a switch`,
        value: median(again.map(({ time }) => time)),
        unit: 'ms',
        atMost,
      },
    );
    await page.close();
  }

  const page = await visit(browser, `${address}#/retry`);
  const crowds = await repeated(page, 'Roll a new crowd', 'Simulation');
  await page.close();
  return [
    ...figures,
    {
      name: '200,000 simulated attackers',
      value: median(crowds.map(({ time }) => time)),
      unit: 'ms',
      atMost: 1000,
    },
    {
      name: '  longest gap between frames meanwhile',
      value: Math.max(...crowds.map(({ longestFrame }) => longestFrame)),
      unit: 'ms',
    },
  ];
}
