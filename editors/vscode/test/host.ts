// Stands in for the module `vscode`, as far as the extension and the client library use it. The tests play the user
// through `user`, and see what VS Code would show in `screen`.
import { minimatch } from 'minimatch';
import type * as vscode from 'vscode';
import { URI } from 'vscode-uri';

export class Disposable {
  constructor(readonly dispose: () => void = () => undefined) {}
  static from(...parts: Disposable[]): Disposable {
    return new Disposable(() => parts.forEach((part) => part.dispose()));
  }
}

export class EventEmitter<T> {
  private readonly listeners = new Set<(event: T) => unknown>();
  readonly event = (listener: (event: T) => unknown, self?: unknown, list?: Disposable[]): Disposable => {
    const bound = listener.bind(self);
    const subscription = new Disposable(() => this.listeners.delete(bound));
    this.listeners.add(bound);
    list?.push(subscription);
    return subscription;
  };
  fire(event: T): void {
    for (const listener of [...this.listeners]) listener(event);
  }
  dispose(): void {
    this.listeners.clear();
  }
}

const never = new EventEmitter<never>().event;

export class CancellationTokenSource extends Disposable {
  readonly token = { isCancellationRequested: false, onCancellationRequested: never };
  cancel(): void {
    this.token.isCancellationRequested = true;
  }
}

export class Position {
  constructor(readonly line: number, readonly character: number) {}
}

export class Range {
  readonly start: Position;
  readonly end: Position;
  constructor(line: number, character: number, endLine: number, endCharacter: number) {
    this.start = new Position(line, character);
    this.end = new Position(endLine, endCharacter);
  }
}

export class Location {
  constructor(readonly uri: URI, readonly range: Range) {}
}

export class DiagnosticRelatedInformation {
  constructor(readonly location: Location, readonly message: string) {}
}

export class Diagnostic {
  code?: string;
  relatedInformation?: DiagnosticRelatedInformation[];
  constructor(readonly range: Range, readonly message: string, readonly severity: number) {}
}

export class MarkdownString {
  constructor(readonly value: string) {}
}

export class Hover {
  constructor(readonly contents: MarkdownString) {}
}

export class TextEdit {
  constructor(readonly range: Range, readonly newText: string) {}
}

export class WorkspaceEdit {
  readonly edits: [string, TextEdit][] = []; // by path
  set(uri: URI, edits: [TextEdit, unknown][]): void {
    for (const [edit] of edits) this.edits.push([uri.fsPath, edit]);
  }
}

export class CodeAction {
  edit?: WorkspaceEdit;
  isPreferred?: boolean;
  constructor(readonly title: string) {}
}

export class CodeActionKind {
  static readonly Empty = new CodeActionKind('');
  constructor(readonly value: string) {}
  append(part: string): CodeActionKind {
    return new CodeActionKind(this.value ? `${this.value}.${part}` : part);
  }
}

// The client derives from these as it loads, or compares with them, but has no use for them with this server.
class Unused {} // eslint-disable-line @typescript-eslint/no-extraneous-class
export {
  Unused as CallHierarchyItem, Unused as CancellationError, Unused as CodeLens, Unused as CompletionItem,
  Unused as DocumentLink, Unused as InlayHint, Unused as SymbolInformation, Unused as TypeHierarchyItem, URI as Uri,
};

export const version = '1.91.0';
export const env = { appName: 'stand-in', language: 'en' };
export const CodeActionTriggerKind = { Invoke: 1, Automatic: 2 };
export const DiagnosticSeverity = { Error: 0, Warning: 1, Information: 2, Hint: 3 };
export const LogLevel = { Off: 0, Trace: 1, Debug: 2, Info: 3 };

export class Document {
  version = 1;
  constructor(readonly uri: URI, readonly languageId: string, public text: string) {}
  getText(): string {
    return this.text;
  }
}

type Token = CancellationTokenSource['token'];
interface HoverProvider {
  provideHover(document: Document, position: Position, token: Token): Promise<Hover | undefined>;
}
interface ActionProvider {
  provideCodeActions(document: Document, range: Range, context: object, token: Token): Promise<CodeAction[]>;
}

export const screen = {
  diagnostics: new Map<string, Diagnostic[]>(), // by path
  errors: [] as string[],
  log: [] as string[],
  commands: new Map<string, () => unknown>(),
  hovers: new Set<HoverProvider>(),
  actions: new Set<ActionProvider>(),
  watchers: new Set<{ pattern: string; changed: EventEmitter<URI> }>(),
};

export const user = {
  settings: {} as Record<string, unknown>,
  opened: new EventEmitter<Document>(),
  changed: new EventEmitter<{ document: Document; contentChanges: object[] }>(),
  closed: new EventEmitter<Document>(),
  configured: new EventEmitter<vscode.ConfigurationChangeEvent>(),
};

function register<T>(set: Set<T>, item: T): Disposable {
  set.add(item);
  return new Disposable(() => set.delete(item));
}

function log(line: string): void {
  screen.log.push(line);
}

export const commands = {
  registerCommand(name: string, run: () => unknown): Disposable {
    screen.commands.set(name, run);
    return new Disposable(() => screen.commands.delete(name));
  },
};

export const window = {
  tabGroups: { all: [], onDidChangeTabs: never },
  visibleTextEditors: [],
  onDidChangeVisibleTextEditors: never,
  createOutputChannel: () => ({
    ...new Disposable(),
    ...{ info: log, warn: log, error: log, appendLine: log, show: () => undefined },
    logLevel: LogLevel.Info,
    onDidChangeLogLevel: never,
  }),
  showErrorMessage: (message: string) => Promise.resolve(void screen.errors.push(message)),
};

export const workspace = {
  workspaceFolders: [] as { uri: URI; name: string }[],
  textDocuments: [] as Document[],
  getConfiguration: () => ({ get: (name: string, otherwise?: unknown) => user.settings[name] ?? otherwise }),
  onDidChangeConfiguration: user.configured.event,
  onDidOpenTextDocument: user.opened.event,
  onDidChangeTextDocument: user.changed.event,
  onDidCloseTextDocument: user.closed.event,
  onDidSaveTextDocument: never,
  createFileSystemWatcher(pattern: string) {
    const changed = new EventEmitter<URI>();
    const registration = register(screen.watchers, { pattern, changed });
    return { ...registration, onDidChange: changed.event, onDidCreate: never, onDidDelete: never };
  },
};

export const languages = {
  match: (filters: { language: string; scheme: string; pattern?: string }[], { languageId, uri }: Document) =>
    filters.filter(({ language, scheme }) => language === languageId && scheme === uri.scheme)
      .filter(({ pattern }) => minimatch(uri.path, pattern ?? '**', { dot: true })).length,
  createDiagnosticCollection: () => ({
    set: (uri: URI, list: Diagnostic[]) => screen.diagnostics.set(uri.fsPath, list),
    dispose: () => screen.diagnostics.clear(),
  }),
  registerHoverProvider: (_: unknown, provider: HoverProvider) => register(screen.hovers, provider),
  registerCodeActionsProvider: (_: unknown, provider: ActionProvider) => register(screen.actions, provider),
};
