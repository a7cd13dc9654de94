import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpus } from 'node:os';
import { chromium } from '@playwright/test';
import { launchOptions } from '../browser.ts';
import { engineFigures } from './engine.ts';
import { pageFigures } from './page.ts';
import { report } from './report.ts';
import { workerFigures } from './worker.ts';

const server = spawn(process.execPath, ['dist/cli/main.js', '--port', '0']);
try {
  const [line] = (await once(server.stdout, 'data')) as [Buffer];
  const address = /http\S+/.exec(line.toString())?.[0] ?? '';
  const browser = await chromium.launch(launchOptions());
  const machine = `${cpus().length} × ${cpus()[0]?.model ?? 'CPU'}`;
  console.log(`${machine}, Node ${process.version}, Chromium ${browser.version()}\n`);
  for (const measure of [pageFigures, workerFigures])
    (await measure(browser, address)).forEach(report);
  await browser.close();
  engineFigures().forEach(report);
} finally {
  server.kill();
}
