import js from '@eslint/js'
import svelte from 'eslint-plugin-svelte'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import { builtinModules } from 'node:module'
import ts from 'typescript-eslint'
import { layers } from './scripts/lint/layers.js'

const TESTS = ['**/*.test.ts', '**/testing.ts', '**/testing/**']
const ELECTRON = { name: 'electron', message: 'Only electron/shell touches Electron.' }
const NODE = { regex: `^(node:.*|${builtinModules.join('|')})$`, message: 'This layer runs without Node.' }
const ZOD = { name: 'zod', allowTypeImports: true, message: 'zod stays out of the windows.' }

const EDITION_COMPARED = {
  selector: ':matches(BinaryExpression, SwitchCase) > Literal[raw=/^.(2014|2024|3\\.5).$/]',
  message: 'Ask the edition’s object for the fact: see shared/editions.ts and electron/core/editions.',
}

const forbid = (files, paths, patterns = []) => ({
  files,
  ignores: TESTS,
  rules: { 'no-restricted-imports': ['error', { paths, patterns }] },
})

export default defineConfig(
  globalIgnores(['out', 'dist', 'test-results', 'playwright-report', 'resources']),
  js.configs.recommended,
  ts.configs.recommended,
  svelte.configs.recommended,
  {
    languageOptions: { globals: { ...globals.node, ...globals.browser } },
    rules: {
      eqeqeq: ['error', 'smart'],
      'no-eval': 'error',
      'no-nested-ternary': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { argsIgnorePattern: '^_', ignoreRestSiblings: true }],
    },
  },
  {
    files: ['**/*.svelte', '**/*.svelte.ts'],
    languageOptions: { parserOptions: { parser: ts.parser } },
    // The type checker knows the names that exist.
    rules: { 'no-undef': 'off' },
  },
  {
    files: ['electron/**', 'renderer/**', 'shared/**'].map((folder) => `${folder}/*.{ts,svelte}`),
    ignores: TESTS,
    plugins: { leadscreen: { rules: { layers } } },
    rules: { 'leadscreen/layers': 'error' },
  },
  {
    // The tests may run on an older Electron than users get, so its types are what tells of a deprecation.
    files: ['electron/shell/**/*.ts', 'electron/main.ts'],
    ignores: TESTS,
    languageOptions: { parserOptions: { projectService: true, tsconfigRootDir: import.meta.dirname } },
    rules: { '@typescript-eslint/no-deprecated': 'error' },
  },
  {
    files: ['electron/{core,features,rules,views,table,forecast}', 'renderer', 'shared'].map(
      (folder) => `${folder}/**/*.{ts,svelte}`,
    ),
    ignores: TESTS,
    rules: { 'no-restricted-syntax': ['error', EDITION_COMPARED] },
  },
  forbid(['electron/{store,import,service,lan}/**/*.ts', 'electron/cli.ts'], [ELECTRON]),
  forbid(['electron/{core,features,rules,views,table,script,forecast}/**/*.ts', 'shared/**/*.ts'], [ELECTRON], [NODE]),
  forbid(['renderer/**/*.{ts,svelte}'], [ELECTRON, ZOD], [NODE]),
  { files: [...TESTS, 'e2e/**/*.ts'], rules: { '@typescript-eslint/no-explicit-any': 'off' } },
)
