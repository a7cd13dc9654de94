import type { Browser, Page } from '@playwright/test';

declare const probe: {
  timeUntilIdle: (
    press: string | number,
    status: string,
  ) => Promise<{ time: number; longestFrame: number; text: string }>;
};

/** Saving the offline copy, which a visitor does once, would run beside every measurement. */
export const VISITOR = { viewport: { width: 1366, height: 768 }, serviceWorkers: 'block' } as const;

export async function visit(browser: Browser, address: string): Promise<Page> {
  const page = await browser.newPage(VISITOR);
  await page.addInitScript({ path: 'scripts/bench/probe.js' });
  await page.goto(address, { waitUntil: 'networkidle' });
  return page;
}

/** After a pause such as a learner would leave, from a press (a button's name, or a switch's place) until the named status settles. */
export async function timed(page: Page, press: string | number, status: string, pause = 1500) {
  await page.waitForTimeout(pause);
  const result = await page.evaluate(([a, b]) => probe.timeUntilIdle(a, b), [
    press,
    status,
  ] as const);
  if (result.text.includes('Could not tell')) throw new Error(`Incomplete search at ${page.url()}`);
  return result;
}
