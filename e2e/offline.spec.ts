import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { createServer } from 'node:http';
import { chromium, expect, test } from '@playwright/test';
import express from 'express';
import { launchOptions } from '../scripts/browser.ts';
import { readCode } from '../src/content/build/exercise-files.ts';
import { button, score } from './fixtures.ts';

const SLOW = { timeout: 90_000 };

test.use({ serviceWorkers: 'allow' });

/** A plain static host, with the lab under a sub-path. `deploy` stands for a new release. */
async function host() {
  const files = express().use(express.static('dist/site'));
  let release = '';
  const server = createServer((request, response) => {
    if (!request.url.startsWith('/a/lab/')) return response.writeHead(404).end();
    request.url = request.url.slice('/a/lab'.length);
    if (request.url !== '/sw.js') return files(request, response);
    response
      .writeHead(200, { 'Content-Type': 'text/javascript' })
      .end(readFileSync('dist/site/sw.js') + release);
  }).listen(0, '127.0.0.1');
  await once(server, 'listening');
  return {
    port: server.address().port,
    deploy: () => (release += '\n// newer'),
    stop: () => server.close().closeAllConnections(),
  };
}

test('an update waits to be asked, and with the server stopped a new exercise can be solved', async ({
  page,
}) => {
  const { port, deploy, stop } = await host();
  const lab = `http://127.0.0.1:${port}/a/lab/`;
  await page.goto(lab);
  await expect(page.getByText('Ready offline')).toBeVisible(SLOW);
  const session = await page.context().newCDPSession(page);
  const { errors, url } = await session.send('Page.getAppManifest');
  expect([errors, url]).toEqual([[], `${lab}manifest.webmanifest`]);

  deploy();
  await page.evaluate(async () => {
    window.isSamePage = true;
    await (await navigator.serviceWorker.ready).update();
  });
  await expect(button(page, 'Update')).toBeVisible(SLOW);
  expect(await page.evaluate(() => window.isSamePage)).toBe(true);
  await Promise.all([page.waitForEvent('load'), button(page, 'Update').click()]);

  stop();
  await page.goto(`${lab}?ref=mail#/exercises/budget`);
  await page.reload();
  await expect(page.locator('.view-lines')).toContainText('return true', SLOW);
  await button(page, 'Plain text box').click();
  await page
    .getByRole('textbox', { name: 'Your code', exact: true })
    .fill(readCode('budget', 'solution'));
  await button(page, 'Run').click();
  await expect(page.getByRole('status', { name: 'Result' })).toContainText('Passed', SLOW);
});

test('a room served over plain HTTP can copy links, hand in and use the workbench', async () => {
  const { port, stop } = await host();
  const { args, executablePath } = launchOptions();
  const browser = await chromium.launch({
    executablePath,
    args: [...args, '--host-resolver-rules=MAP room.test 127.0.0.1', '--no-proxy-server'],
  });
  const page = await browser.newPage();
  const lab = `http://room.test:${port}/a/lab/`;
  await page.goto(`${lab}#/scenarios/airline`);
  await expect(score(page)).toContainText('5 of 5');
  expect(await page.evaluate(() => isSecureContext)).toBe(false);
  const offered = page
    .waitForEvent('dialog')
    .then(async (dialog) => (await dialog.dismiss(), dialog.defaultValue()));
  await button(page, 'Copy link').click();
  expect(await offered).toBe(page.url());
  await page.goto(`${lab}#/class/plan.demo/hand-in`);
  await expect(button(page, 'Save my result file')).toBeVisible();
  await page.goto(`${lab}#/workbench`);
  await button(page, 'Use the template').click();
  await page.getByRole('link', { name: '3. Take away' }).click();
  await expect(page.getByRole('link', { name: 'Open on the stage' })).toBeVisible(SLOW);
  await browser.close();
  stop();
});
