// The page of --format=html, in Chromium.
import assert from 'node:assert/strict';
import { spawnSync } from 'node:child_process';
import { mkdtempSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { after, test } from 'node:test';
import { pathToFileURL } from 'node:url';
import type { BrowserContextOptions, Page } from 'playwright-core';
import { given, launch, scratch } from './chromium';

const browser = launch();
after(async () => (await browser).close());

const EXAMPLES = join(given('TOP'), 'examples');

/** Opens the report on a folder. `incidents` gathers the page's errors, dialogs and requests. */
async function show(folder: string, options: BrowserContextOptions = {}): Promise<{ page: Page; incidents: string[] }> {
  const file = join(mkdtempSync(join(scratch, 'report')), 'report.html');
  spawnSync(given('PTRLINT'), ['--no-cache', '--format=html', '-o', file], { cwd: folder });
  const page = await (await browser).newPage(options);
  const incidents: string[] = [];
  page.on('pageerror', (error) => incidents.push(error.message));
  page.on('console', (message) => incidents.push(message.text()));
  page.on('dialog', (dialog) => incidents.push(dialog.message()));
  page.on('request', (request) => request.isNavigationRequest() || incidents.push(request.url()));
  await page.goto(pathToFileURL(file).href);
  return { page, incidents };
}

/** The file, the line and the text of the callout that the address names. */
function target(page: Page): Promise<string> {
  return page.locator('.callout:target:visible').evaluate((callout) => {
    let line: Element | null = callout;
    while (line && !line.matches('.line')) line = line.previousElementSibling;
    const file = callout.closest('figure')?.querySelector('figcaption')?.textContent;
    return `${file}:${line?.getAttribute('data-line')}: ${callout.querySelector('span')?.textContent}`;
  });
}

async function photograph(page: Page, name: string): Promise<void> {
  await page.screenshot({ path: join(given('SCREENSHOTS'), `${name}.png`), fullPage: true });
}

for (const javaScriptEnabled of [true, false]) {
  test(`links lead along a path, across files, with scripts ${javaScriptEnabled ? 'on' : 'off'}`, async () => {
    const { page, incidents } = await show(EXAMPLES, { javaScriptEnabled });
    const finding = page.locator('[data-rule=use-after-free]');
    await finding.locator('summary').click();
    await finding.locator('.steps a').first().click();
    assert.match(await target(page), /^session\/greet.c:7: 'session_send' frees/);
    await page.click(':target [rel=next]');
    assert.match(await target(page), /^session\/session.c:12: /);
    await page.click(':target [rel=prev]');
    assert.match(await target(page), /^session\/greet.c:7: /);
    assert.equal(await page.isVisible('#controls'), javaScriptEnabled);
    assert.deepEqual(incidents, []);
    await photograph(page, `path-${javaScriptEnabled ? 'with' : 'without'}-scripts`);
  });
}

test('the filters narrow the list, and the keys follow what is left', async () => {
  const { page, incidents } = await show(EXAMPLES);
  const rules = () => page.locator('.finding:visible .rule').allTextContents();
  await page.locator('[type=search]').pressSequentially('SESSION/ session');
  assert.deepEqual(await rules(), ['use-after-free', 'missing-nocapture']);
  assert.equal(await page.locator('.finding[open]').count(), 0);
  await page.uncheck('[value=missing-nocapture]');
  assert.deepEqual(await rules(), ['use-after-free']);
  assert.match((await page.textContent('output')) ?? '', /^1 of \d+ shown$/);
  assert.equal(await page.isVisible('.level.note'), false);
  for (const key of 'njj') await page.keyboard.press(key);
  assert.match(await target(page), /^session\/session.c:12: /);
  for (const key of 'jjjjjj') await page.keyboard.press(key);
  assert.equal(await target(page), "session/greet.c:8: 'session' is used after it was freed");
  await page.reload();
  assert.equal(await target(page), "session/greet.c:8: 'session' is used after it was freed");
  assert.deepEqual(incidents, []);
});

test('markup in sources, paths and messages stays text, and fits a narrow screen', async () => {
  const folder = mkdtempSync(join(scratch, '<b>&amp;'));
  const name = '"><img src=x onerror=alert(1)>.c';
  const line = '\tint n; return &n; // </code></details><script>alert(2)</script> &lt; é😀 ';
  writeFileSync(join(folder, name), Buffer.concat([Buffer.from(`int *f(void) {\r\n${line}\u202e`), Buffer.from('\xff\r\n}\r\n', 'latin1')]));
  writeFileSync(join(folder, 'broken.c'), '#error <img src=y> </pre>\n');
  const { page, incidents } = await show(folder, { viewport: { width: 400, height: 700 }, colorScheme: 'dark' });
  assert.equal(await page.textContent('figcaption'), name);
  assert.equal(await page.textContent('.hit'), `${line}<U+202E><FF>`);
  assert.equal(await page.textContent('mark'), 'return &n');
  assert.match(await page.title(), /^ptrlint: <b>&amp;/);
  assert.match((await page.textContent('#problems summary')) ?? '', /<img src=y> <\/pre>$/);
  assert.deepEqual([await page.locator('img').count(), await page.locator('script').count()], [0, 1]);
  assert.equal(await page.evaluate(() => document.documentElement.scrollWidth), 400);
  assert.deepEqual(incidents, []);
  await photograph(page, 'markup');
});
