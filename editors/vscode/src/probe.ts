// Tries a command line before it serves, since the client would only say that the server has crashed five times.
import { execFile, type ExecFileException } from 'node:child_process';
import type { Command } from './settings';

const PATIENCE_MS = 30_000;

function explain(program: string, error: ExecFileException, stderr: string): string {
  if (error.code === 'ENOENT') return `'${program}' was not found. Install ptrlint, or set ptrlint.path.`;
  if (error.killed) return `'${program}' did not answer. Check ptrlint.path.`;
  return `'${program}' could not start: ${stderr.trim() || error.message}`;
}

/** Gives the program's version, or fails with a sentence for the user. */
export function probe({ program, options, folder }: Command): Promise<string> {
  return new Promise((resolve, reject) => {
    // ptrlint checks all its options before it prints its version.
    const words = ['--version', '--lsp', ...options];
    execFile(program, words, { cwd: folder, timeout: PATIENCE_MS }, (error, stdout, stderr) => {
      if (error) reject(new Error(explain(program, error, stderr)));
      else if (/^ptrlint \d/.test(stdout)) resolve(stdout.trim());
      else reject(new Error(`'${program}' does not answer as ptrlint does. Check ptrlint.path and ptrlint.arguments.`));
    });
  });
}
