import { existsSync } from 'node:fs';
import { chromium } from 'playwright-core';
import { bin, Failure, run, which } from './shell.mjs';

export function findChromium() {
  const installed = [
    // The shell opens a page for a third of the work.
    which('chromium-headless-shell', 'chromium', 'chromium-browser', 'google-chrome', 'google-chrome-stable'),
    '/Applications/Google Chrome.app/Contents/MacOS/Google Chrome',
    chromium.executablePath(),
  ];
  return process.env.CHROMIUM || installed.find((path) => path && existsSync(path));
}

export const findFirefox = () => process.env.FIREFOX || which('firefox-esr', 'firefox');

export async function ensureChromium() {
  if (findChromium()) return;
  console.log('Installing Chromium for the browser tests.');
  if (process.getuid?.() === 0 && existsSync('/etc/debian_version')) {
    const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
    // Ubuntu has this file too but no such package, so a failure falls through to Playwright's.
    await run('apt-get', ['update', '-q'], { env })
      .then(() =>
        run('apt-get', ['install', '-qy', '--no-install-recommends', 'chromium-headless-shell'], { env }),
      )
      .catch((error) => console.error(error.message));
  }
  if (!findChromium())
    await run(bin('playwright-core'), ['install', '--no-shell', 'chromium']).catch(() => {});
  if (!findChromium()) throw new Failure('Install Chromium or Chrome, or set CHROMIUM to its path.');
}
