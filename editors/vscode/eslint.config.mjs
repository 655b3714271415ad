// For all of the project's JavaScript and TypeScript. The rules that need types would cost more than tsc itself.
import js from '@eslint/js';
import { defineConfig } from 'eslint/config';
import typescript from 'typescript-eslint';

export default defineConfig(js.configs.recommended, typescript.configs.strict, {
  rules: { 'no-undef': 'off' }, // tsc knows the globals
});
