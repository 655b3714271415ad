// What the tests in a browser share.
import assert from 'node:assert/strict';
import { mkdtempSync, realpathSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { after } from 'node:test';
import { chromium, type Browser } from 'playwright-core';

/** Returns one of the paths that tests/browser/run passes on. */
export function given(name: 'TOP' | 'PTRLINT' | 'VSIX' | 'CHROMIUM' | 'SCREENSHOTS'): string {
  const value = process.env[name];
  assert(value, 'tests/browser/run starts these tests');
  return value;
}

export function launch(): Promise<Browser> {
  return chromium.launch({ executablePath: given('CHROMIUM') });
}

export const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ptrlint-')));
after(() => rmSync(scratch, { recursive: true, maxRetries: 5 }));
