// The packaged extension, with the client library that is in it, against the real server.
import assert from 'node:assert/strict';
import { execFileSync } from 'node:child_process';
import {
  cpSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, realpathSync, rmSync, symlinkSync, writeFileSync,
} from 'node:fs';
import { createRequire } from 'node:module';
import { tmpdir } from 'node:os';
import { basename, join } from 'node:path';
import { after, afterEach, beforeEach, test } from 'node:test';
import { setTimeout } from 'node:timers/promises';
import { minimatch } from 'minimatch';
import * as host from './host';
import { screen, user, workspace } from './host';

interface Extension {
  activate(context: { subscriptions: host.Disposable[] }): Promise<void>;
  deactivate(): Promise<void>;
}

interface Manifest {
  version: string;
  contributes: { commands: { command: string }[] };
}

const { PTRLINT, VSIX } = process.env;
assert(PTRLINT && VSIX, 'editors/vscode/run starts these tests');

const scratch = realpathSync(mkdtempSync(join(tmpdir(), 'ptrlint-')));
execFileSync('python3', ['-m', 'zipfile', '--extract', VSIX, scratch]);
mkdirSync(join(scratch, 'node_modules'));
symlinkSync(require.resolve('./host'), join(scratch, 'node_modules/vscode.js'));
const load = createRequire(join(scratch, 'extension/'));
const extension = load('./') as Extension;
const manifest = load('./package.json') as Manifest;

const { token } = new host.CancellationTokenSource();
const subscriptions: host.Disposable[] = [];
const GUARDED_BUG = '#ifdef BUG\nint *f(void) { int n; return &n; }\n#endif\n';
let folder = '';

beforeEach(() => {
  folder = mkdtempSync(join(scratch, 'pro ject é'));
  cpSync('../../examples/session', folder, { recursive: true });
  writeFileSync(join(folder, '.ptrlint.yaml'), 'version: 1\n');
  writeFileSync(join(folder, 'compile_flags.txt'), '');
  workspace.workspaceFolders = [{ uri: host.Uri.file(folder), name: 'project' }];
  workspace.textDocuments = [];
  user.settings = { path: PTRLINT };
  screen.errors = [];
  screen.log = [];
});

afterEach(async () => {
  await extension.deactivate();
  host.Disposable.from(...subscriptions.splice(0)).dispose();
});

after(() => rmSync(scratch, { recursive: true }));

function open(name: string, language: string, text?: string): host.Document {
  const path = join(folder, name);
  if (text !== undefined) writeFileSync(path, text);
  const document = new host.Document(host.Uri.file(path), language, readFileSync(path, 'utf8'));
  workspace.textDocuments.push(document);
  user.opened.fire(document);
  return document;
}

function type(document: host.Document, text: string): void {
  document.text = text;
  document.version++;
  user.changed.fire({ document, contentChanges: [{ text }] });
}

function configure(settings: Record<string, unknown>): void {
  Object.assign(user.settings, settings);
  user.configured.fire({ affectsConfiguration: (section) => section === 'ptrlint' });
}

/** Waits until the server has said that a document has findings of just these rules. */
async function shown(document: host.Document, ...rules: string[]): Promise<host.Diagnostic[]> {
  const list = () => screen.diagnostics.get(document.uri.fsPath);
  const codes = () => list()?.map((each) => each.code).sort().join(' ');
  for (const end = Date.now() + 60_000; codes() !== rules.join(' ') && Date.now() < end; ) await setTimeout(10);
  assert.equal(codes(), rules.join(' '), screen.log.join('\n'));
  return list() ?? [];
}

test('the package holds the bundle and its licences, and no sources', () => {
  assert.deepEqual(readdirSync(join(scratch, 'extension')).sort(), ['README.md', 'dist', 'package.json']);
  assert.match(readFileSync(join(scratch, 'extension/dist/THIRD-PARTY.txt'), 'utf8'), /== vscode-languageclient ==/);
});

test("it has the program's version, and registers the commands that it declares", async () => {
  await extension.activate({ subscriptions });
  assert(screen.log[0]?.startsWith(`Starting ptrlint ${manifest.version} `), screen.log.join('\n'));
  assert.deepEqual([...screen.commands.keys()], manifest.contributes.commands.map((each) => each.command));
  assert.deepEqual(screen.errors, []);
});

test('a cross-file bug links to its steps, and goes with an unsaved edit of the other file', async () => {
  user.settings.arguments = ['--ignore=suggestions'];
  const caller = open('greet.c', 'c');
  await extension.activate({ subscriptions });
  const [finding] = await shown(caller, 'use-after-free');
  assert.equal(finding?.message, "'session' is used after it was freed");
  assert.equal(finding.severity, host.DiagnosticSeverity.Warning);
  const free = finding.relatedInformation?.find(({ location }) => basename(location.uri.path) === 'session.c');
  assert.equal(free?.location.range.start.line, 11);
  const callee = open('session.c', 'c');
  type(callee, callee.text.replace('free(session);', ''));
  await shown(caller);
});

test('a hover is Markdown, and a quick fix lands on its UTF-16 column', async () => {
  await extension.activate({ subscriptions });
  const document = open('get.c', 'c', '/* é😀 */ int get(const int *p) { return *p; }\n');
  const diagnostics = await shown(document, 'missing-nocapture', 'missing-nonnull');
  const hover = await [...screen.hovers][0]?.provideHover(document, new host.Position(0, 15), token);
  assert.match(hover?.contents.value ?? '', /^`get`.*`p`: not kept/s);
  const line = new host.Range(0, 0, 0, 40);
  const actions = await [...screen.actions][0]?.provideCodeActions(document, line, { diagnostics }, token);
  const fix = actions?.find((action) => action.title === 'Declare it nonnull');
  assert(fix?.isPreferred);
  const insertion = new host.TextEdit(new host.Range(0, 10, 0, 10), '__attribute__((nonnull(1))) ');
  assert.deepEqual(fix.edit?.edits, [[document.uri.fsPath, insertion]]);
});

test('a header that VS Code takes for C++ is analysed, and its findings go when it is closed', async () => {
  await extension.activate({ subscriptions });
  writeFileSync(join(folder, 'user.c'), '#include "bug.h"\nint g(void) { return !f(); }\n');
  const header = open('bug.h', 'cpp', 'static inline int *f(void) { int n; return &n; }\n');
  await shown(header, 'stack-escape');
  user.closed.fire(header);
  await shown(header);
});

test('a change of the settings restarts the one server, with their database and arguments', async () => {
  const document = open('a.c', 'c', GUARDED_BUG);
  await extension.activate({ subscriptions });
  await shown(document);
  mkdirSync(join(folder, 'out put'));
  const entries = [{ directory: folder, file: 'a.c', command: 'cc -DBUG -c a.c' }];
  writeFileSync(join(folder, 'out put/compile_commands.json'), JSON.stringify(entries));
  symlinkSync(PTRLINT, join(folder, 'linter'));
  configure({ path: './linter' });
  configure({ database: '${workspaceFolder}/out put' });
  await shown(document, 'stack-escape');
  configure({ arguments: ['--ignore=escape'] });
  await shown(document);
  assert.equal(screen.hovers.size, 1);
  assert.deepEqual(screen.errors, []);
});

test("a change of the project's flags on the disk is followed", async () => {
  const document = open('a.c', 'c', GUARDED_BUG);
  await extension.activate({ subscriptions });
  await shown(document);
  const flags = join(folder, 'compile_flags.txt');
  writeFileSync(flags, '-DBUG\n');
  const watcher = [...screen.watchers].find(({ pattern }) => minimatch(flags, pattern, { dot: true }));
  assert(watcher);
  watcher.changed.fire(host.Uri.file(flags));
  await shown(document, 'stack-escape');
});

for (const [settings, complaint] of [
  [{ path: 'no-such-ptrlint' }, /^'no-such-ptrlint' was not found. Install ptrlint, or set ptrlint.path.$/],
  [{ path: './greet.c' }, /greet.c' could not start: .*EACCES/],
  [{ path: 'true' }, /^'true' does not answer as ptrlint does/],
  [{ path: 7 }, /ptrlint.path must be a string/],
  [{ arguments: ['--selct=memory'] }, /unknown option '--selct=memory'/],
  [{ arguments: '--quiet' }, /ptrlint.arguments must be a list of strings/],
] as const) {
  test(`${JSON.stringify(settings)} gets one clear error, and can be put right`, async () => {
    Object.assign(user.settings, settings);
    await extension.activate({ subscriptions });
    assert.equal(screen.errors.length, 1);
    assert.match(screen.errors[0] ?? '', complaint);
    user.settings = { path: PTRLINT };
    await screen.commands.get('ptrlint.restart')?.();
    assert.equal(screen.hovers.size, 1);
  });
}
