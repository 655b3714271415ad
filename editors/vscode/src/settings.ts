// From the user's settings to the server's command line.
import { homedir } from 'node:os';
import { resolve } from 'node:path';
import { workspace } from 'vscode';

export interface Command {
  program: string;
  options: string[];
  folder: string; // where it runs, and where relative paths start
}

function expand(text: string, folder: string): string {
  return text.replace(/^~(?=\/|$)|\$\{userHome\}|\$\{workspaceFolder\}/g, (name) =>
    name === '${workspaceFolder}' ? folder : homedir(),
  );
}

// VS Code underlines a value of the wrong type, but still hands it over.
function readText(name: string): string {
  const value = workspace.getConfiguration('ptrlint').get<unknown>(name) ?? '';
  if (typeof value !== 'string') throw new Error(`The setting ptrlint.${name} must be a string.`);
  return value;
}

function readList(name: string): string[] {
  const value = workspace.getConfiguration('ptrlint').get<unknown>(name) ?? [];
  if (!Array.isArray(value) || !value.every((item) => typeof item === 'string'))
    throw new Error(`The setting ptrlint.${name} must be a list of strings.`);
  return value;
}

export function readCommand(): Command {
  const folder = workspace.workspaceFolders?.find((each) => each.uri.scheme === 'file')?.uri.fsPath ?? homedir();
  const program = expand(readText('path'), folder) || 'ptrlint';
  const database = readText('database');
  const options = [...(database ? ['-p', database] : []), ...readList('arguments')];
  return {
    program: program.includes('/') ? resolve(folder, program) : program,
    options: options.map((option) => expand(option, folder)),
    folder,
  };
}
