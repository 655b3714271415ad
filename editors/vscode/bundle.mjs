// Joins the extension and its libraries into dist/extension.js, and puts their licences beside it.
import { readdirSync, readFileSync, writeFileSync } from 'node:fs';
import { basename, join } from 'node:path';
import { buildSync } from 'esbuild';

/** @param {string} folder */
function notice(folder) {
  const name = readdirSync(folder).find((file) => /^licen[cs]e/i.test(file));
  if (!name) throw new Error(`${folder} has no licence`);
  return `== ${basename(folder)} ==\n\n${readFileSync(join(folder, name), 'utf8')}\n`;
}

const { metafile } = buildSync({
  entryPoints: ['src/extension.ts'],
  outfile: 'dist/extension.js',
  bundle: true,
  minify: true,
  platform: 'node',
  target: 'node20',
  external: ['vscode'],
  metafile: true,
});
const folders = Object.keys(metafile.inputs).flatMap((file) => /.*node_modules\/(?:@[^/]+\/)?[^/]+/.exec(file) ?? []);
writeFileSync('dist/THIRD-PARTY.txt', [...new Set(folders)].sort().map(notice).join('\n'));
