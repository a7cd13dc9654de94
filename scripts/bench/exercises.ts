import type { Browser, Page } from '@playwright/test';
import { exerciseIds, readCode, readExercise } from '../../src/content/build/exercise-files.ts';
import { median, type Figure } from './report.ts';
import { timed, visit, VISITOR } from './visit.ts';

const BAD_CODE = [
  'for (;;);',
  'return allow();',
  'const all = []; for (;;) all.push("x".repeat(1e6));',
  'for (;;) console.log("x");',
  'return "a".repeat(2e6).includes("a".repeat(1e6) + "b");',
];
const OTHER_PAGES = [
  '/',
  '/course',
  '/scenarios',
  '/scenarios/refund-desk',
  '/retry',
  '/exercises',
];
const EDITOR_OR_SANDBOX = /monaco|ts\.worker|editor\.worker|code-jobs|emscripten/i;

async function runTimes(page: Page, code: string): Promise<number[]> {
  await page.getByRole('textbox', { name: 'Your code', exact: true }).fill(code);
  const times = [];
  for (let count = 0; count < 4; count++)
    times.push((await timed(page, 'Run', 'Result', 700)).time);
  return times.slice(1);
}

async function openPlain(browser: Browser, address: string, id: string): Promise<Page> {
  const page = await visit(browser, `${address}#/exercises/${id}`);
  await page.getByRole('button', { name: 'Plain text box' }).click();
  return page;
}

async function strayRequests(browser: Browser, address: string): Promise<number> {
  const context = await browser.newContext(VISITOR);
  let count = 0;
  context.on('request', (request) => (count += Number(EDITOR_OR_SANDBOX.test(request.url()))));
  for (const hash of OTHER_PAGES) {
    await (await context.newPage()).goto(`${address}#${hash}`, { waitUntil: 'networkidle' });
  }
  await context.close();
  return count;
}

/** From a press of Run to the marks. The starter is the slower case: its failures are shrunk. */
export async function exerciseFigures(browser: Browser, address: string): Promise<Figure[]> {
  const figures: Figure[] = [];
  for (const id of exerciseIds()) {
    const page = await openPlain(browser, address, id);
    const atMost = readExercise(id).data.stage ? 2000 : 500;
    for (const name of ['solution', 'starter']) {
      const value = median(await runTimes(page, readCode(id, name)));
      figures.push({ name: `Grade ${id}, ${name}`, value, unit: 'ms', atMost });
    }
    await page.close();
  }

  const page = await openPlain(browser, address, 'budget');
  const stops = [];
  for (const body of BAD_CODE)
    stops.push(...(await runTimes(page, `export function allow() { ${body} }`)));
  await page.close();
  return [
    ...figures,
    {
      name: 'Slowest message for runaway code',
      value: Math.max(...stops),
      unit: 'ms',
      atMost: 2000,
    },
    {
      name: 'Editor or sandbox files fetched by other pages',
      value: await strayRequests(browser, address),
      unit: 'files',
      atMost: 0,
    },
  ];
}
