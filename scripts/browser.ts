import { execSync } from 'node:child_process';
import { existsSync } from 'node:fs';
import { chromium } from '@playwright/test';
import { Launcher } from 'chrome-launcher';

/** Debian's Chromium without its own interface, which runs the tests in half the time. */
const SHELL = '/usr/bin/chromium-headless-shell';

function installed(): string | undefined {
  if (existsSync(SHELL)) return SHELL;
  try {
    const [found] = Launcher.getInstallations();
    if (found) return found;
  } catch {
    // It throws on Linux when it finds none.
  }
  return existsSync(chromium.executablePath()) ? chromium.executablePath() : undefined;
}

function install(): string {
  const asRoot = process.getuid?.() === 0 && existsSync('/etc/debian_version');
  const command = asRoot
    ? 'apt-get update && apt-get install -y --no-install-recommends chromium-headless-shell'
    : 'npx playwright install chromium';
  console.log(`No Chrome or Chromium was found. Installing one with: ${command}`);
  execSync(command, {
    stdio: 'inherit',
    env: { ...process.env, DEBIAN_FRONTEND: 'noninteractive' },
  });
  const found = installed();
  if (!found) throw new Error('Still no browser. Set CHROME_PATH to a Chrome or Chromium.');
  return found;
}

/** How to start the browser for tests and benchmarks, installing one first if there is none. */
export function launchOptions(): { executablePath: string; args: string[] } {
  const given = process.env.CHROME_PATH;
  if (given && !existsSync(given))
    throw new Error(`CHROME_PATH is ${given}, which does not exist.`);
  // Kept in the environment, so that test workers do not search again.
  process.env.CHROME_PATH = given || (installed() ?? install());
  return {
    executablePath: process.env.CHROME_PATH,
    args: [
      '--disable-background-networking',
      '--disable-component-update',
      '--disable-sync',
      '--disable-gpu',
    ],
  };
}
