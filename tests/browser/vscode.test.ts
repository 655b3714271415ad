// The packaged extension in VS Code itself, as code-server serves it to Chromium on the loopback address.
import assert from 'node:assert/strict';
import { execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { cpSync, mkdirSync, writeFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { createInterface } from 'node:readline';
import { test, type TestContext } from 'node:test';
import type { Page } from 'playwright-core';
import { given, launch, scratch } from './chromium';

const { CODE_SERVER = '' } = process.env;
const project = join(scratch, 'project');
// It needs the Node.js that came with it. With a home of its own, it leaves the user's settings and extensions alone.
const env = { PATH: `${dirname(CODE_SERVER)}:${process.env.PATH}`, HOME: scratch, EXTENSIONS_GALLERY: '{}' };

function writeProject(): void {
  cpSync(join(given('TOP'), 'examples/session'), project, { recursive: true });
  writeFileSync(join(project, 'compile_flags.txt'), '');
  mkdirSync(join(project, '.vscode'));
  const settings = {
    'ptrlint.path': given('PTRLINT'),
    'chat.disableAIFeatures': true,
    'files.autoSave': 'off',
    'workbench.startupEditor': 'none',
  };
  writeFileSync(join(project, '.vscode/settings.json'), JSON.stringify(settings));
}

/** Returns the server's address. */
async function serve(context: TestContext): Promise<string> {
  execFileSync(CODE_SERVER, ['--install-extension', given('VSIX')], { env });
  const options = ['--auth=none', '--bind-addr=127.0.0.1:0', '--disable-telemetry', '--disable-update-check'];
  const server = spawn(CODE_SERVER, [...options, '--disable-workspace-trust'], { env, detached: true });
  context.after(async () => {
    if (server.pid && server.exitCode === null && process.kill(-server.pid)) await once(server, 'exit');
  });
  for await (const line of createInterface(server.stdout)) {
    const address = /http:\/\/127\.0\.0\.1:\d+/.exec(line);
    if (address) return address[0];
  }
  assert.fail('code-server did not start');
}

/** Types into the box of Go to File, and takes the entry that has some text. */
async function pick(page: Page, input: string, entry: string): Promise<void> {
  await page.keyboard.press('Control+P');
  await page.fill('.quick-input-box input', input);
  await page.locator('.quick-input-list .monaco-list-row', { hasText: entry }).first().click();
}

const skip = !CODE_SERVER && 'code-server is not on the PATH';

test('VS Code shows a cross-file bug, and applies a quick fix', { skip }, async (context) => {
  writeProject();
  const address = await serve(context);
  const browser = await launch();
  const page = await browser.newPage({ viewport: { width: 1300, height: 800 } });
  context.after(async () => {
    await page.screenshot({ path: join(given('SCREENSHOTS'), 'vscode-at-the-end.png') });
    await browser.close();
  });
  page.setDefaultTimeout(45_000);
  await page.route((url) => url.origin !== address, (route) => route.abort());
  await page.goto(`${address}/?folder=${encodeURIComponent(project)}`);
  await page.getByRole('treeitem', { name: 'greet.c' }).click();
  await page.waitForSelector('.squiggly-warning');
  await pick(page, '>Focus on Problems View', 'Problems View');
  const problems = page.locator('.markers-panel');
  await problems.getByText("'session' is used after it was freed").waitFor();
  await problems.getByText(/^session\.c/).waitFor();
  await page.screenshot({ path: join(given('SCREENSHOTS'), 'vscode.png') });

  await problems.getByText("'session' is used after it was freed").dblclick();
  await page.click('.monaco-editor [class*=lightbulb]:visible, .monaco-editor .lightBulbWidget:visible');
  await page.locator('.action-widget').getByText('Suppress use-after-free here').waitFor();
  await page.keyboard.press('Enter');
  await page.locator('.view-line', { hasText: /ptrlint:\signore\[use-after-free\]/ }).waitFor();
  await page.waitForSelector('.squiggly-warning', { state: 'detached' });
});
