// Keeps one `ptrlint --lsp` running, as the settings describe it.
import { commands, window, workspace, type ExtensionContext, type LogOutputChannel } from 'vscode';
import { LanguageClient } from 'vscode-languageclient/node';
import { probe } from './probe';
import { readCommand } from './settings';

const DOCUMENTS = [
  { scheme: 'file', language: 'c' },
  { scheme: 'file', language: 'objective-c' },
  { scheme: 'file', language: 'objective-cpp' },
  { scheme: 'file', language: 'cpp', pattern: '**/*.h' }, // VS Code takes a .h file for C++
];

let client: LanguageClient | undefined;
let turn: Promise<void> = Promise.resolve();

async function start(log: LogOutputChannel): Promise<void> {
  const command = readCommand();
  const args = ['--lsp', ...command.options];
  log.info(`Starting ${await probe(command)}: ${[command.program, ...args].join(' ')}`);
  client = new LanguageClient(
    'ptrlint',
    { command: command.program, args, options: { cwd: command.folder } },
    { documentSelector: DOCUMENTS, outputChannel: log },
  );
  await client.start();
}

async function stop(): Promise<void> {
  const old = client;
  client = undefined;
  // The client kills a server that does not shut down, so a failure here leaves nothing to do.
  await old?.dispose().catch(() => undefined);
}

async function complain(log: LogOutputChannel, error: unknown): Promise<void> {
  const message = error instanceof Error ? error.message : String(error);
  log.error(message);
  if (await window.showErrorMessage(message, 'Open Settings'))
    await commands.executeCommand('workbench.action.openSettings', 'ptrlint.');
}

// Restarts take turns, or two quick changes of a setting would leave two servers.
function restart(log: LogOutputChannel): Promise<void> {
  turn = turn
    .then(stop)
    .then(() => start(log))
    .catch((error: unknown) => void complain(log, error));
  return turn;
}

export function activate(context: ExtensionContext): Promise<void> {
  const log = window.createOutputChannel('ptrlint', { log: true });
  context.subscriptions.push(
    log,
    commands.registerCommand('ptrlint.restart', () => restart(log)),
    commands.registerCommand('ptrlint.showOutput', log.show.bind(log)),
    workspace.onDidChangeConfiguration((change) => {
      if (change.affectsConfiguration('ptrlint')) void restart(log);
    }),
  );
  return restart(log);
}

export function deactivate(): Promise<void> {
  return turn.then(stop);
}
