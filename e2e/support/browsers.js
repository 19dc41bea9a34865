import { expect } from '@playwright/test';
import { spawn } from 'node:child_process';
import { join } from 'node:path';
import puppeteer from 'puppeteer-core';
import { findProgram } from '../../scripts/browsers.mjs';
import { freePort } from '../../scripts/free-port.mjs';

// Each launcher gives the little that both drivers can do: open, evaluate, click, press, close,
// and screenshot, which gives a PNG in base 64.

async function byPuppeteer(options) {
  const browser = await puppeteer.launch({ ...options, timeout: 90_000 });
  const page = await browser.newPage();
  await page.setViewport({ width: 1000, height: 700 });
  return {
    open: (url) => page.goto(url),
    evaluate: (script, ...values) => page.evaluate(script, ...values),
    click: (selector) => page.click(selector),
    press: (key) => page.keyboard.press(key.replace('Space', ' '), { delay: 40 }),
    screenshot: () => page.screenshot({ encoding: 'base64' }),
    close: () => browser.close(),
  };
}

const WEBDRIVER_KEYS = { Space: ' ', ArrowLeft: '\uE012', ArrowUp: '\uE013' };

/** Starts a WebDriver server by its command, which lacks only the port, and opens a session. */
async function byWebDriver([program, ...flags], browserOptions = {}) {
  const port = await freePort();
  // In a group of its own, so that the browser and any X server end with it.
  const driver = spawn(program, [...flags, `--port=${port}`], { detached: true, stdio: 'ignore' });
  const stop = () => process.kill(-driver.pid);

  async function send(path, body, method = body ? 'POST' : 'GET') {
    const response = await fetch(`http://127.0.0.1:${port}${path}`, {
      method,
      headers: { 'Content-Type': 'application/json' },
      body: JSON.stringify(body),
    });
    const { value } = await response.json();
    if (!response.ok) throw new Error(`${path}: ${value.error}: ${value.message}`);
    return value;
  }

  let session;
  try {
    await expect(() => send('/status')).toPass({ timeout: 60_000 });
    const capabilities = { alwaysMatch: { timeouts: { script: 120_000 }, ...browserOptions } };
    session = `/session/${(await send('/session', { capabilities })).sessionId}`;
  } catch (error) {
    stop();
    throw error;
  }

  return {
    open: (url) => send(`${session}/url`, { url }),
    evaluate: (script, ...args) =>
      send(`${session}/execute/sync`, { script: `return (${script})(...arguments)`, args }),
    async click(value) {
      const element = await send(`${session}/element`, { using: 'css selector', value });
      await send(`${session}/element/${Object.values(element)[0]}/click`, {});
    },
    press(key) {
      const value = WEBDRIVER_KEYS[key];
      const actions = [
        { type: 'keyDown', value },
        { type: 'pause', duration: 40 },
        { type: 'keyUp', value },
      ];
      return send(`${session}/actions`, { actions: [{ type: 'key', id: 'keyboard', actions }] });
    },
    screenshot: () => send(`${session}/screenshot`),
    close: () => send(session, undefined, 'DELETE').finally(stop),
  };
}

/** A conda-forge environment with `firefox=115` and `geckodriver`. `.ci/run` makes one. */
export const FIREFOX_115 = process.env.FIREFOX_115_ENV;

export const launchers = {
  Firefox: () =>
    byPuppeteer({
      browser: 'firefox',
      executablePath: findProgram('FIREFOX_PATH', 'firefox-esr', 'firefox'),
    }),
  // The oldest supported browser. Puppeteer's protocol is newer than it is.
  'Firefox 115': () =>
    byWebDriver([join(FIREFOX_115, 'bin/geckodriver'), '--websocket-port=0'], {
      'moz:firefoxOptions': {
        binary: join(FIREFOX_115, 'bin/FirefoxApp/firefox'),
        args: ['--headless', '--width=1000', '--height=800'],
      },
    }),
  WebKit: () =>
    byWebDriver([
      findProgram('XVFB_RUN_PATH', 'xvfb-run'),
      ...['-a', '-s', '-screen 0 1280x1024x24'],
      findProgram('WEBKIT_DRIVER_PATH', 'WebKitWebDriver'),
    ]),
};
