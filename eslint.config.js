import js from '@eslint/js'
import { defineConfig } from 'eslint/config'
import importSort from 'eslint-plugin-simple-import-sort'
import svelte from 'eslint-plugin-svelte'
import globals from 'globals'
import ts from 'typescript-eslint'
import { layersRule } from './scripts/eslint-layers.js'

export default defineConfig(
  { ignores: ['.*', 'out', 'dist', 'test-results', 'tests/fixtures'] },
  js.configs.recommended,
  ts.configs.strict,
  svelte.configs.recommended,
  { languageOptions: { globals: { ...globals.node, ...globals.browser } } },
  { files: ['**/*.svelte', '**/*.svelte.ts'], languageOptions: { parserOptions: { parser: ts.parser } } },
  {
    plugins: { 'import-sort': importSort },
    rules: {
      'import-sort/imports': ['error', { groups: [['^\\u0000', '^node:', '^@?\\w', '^', '^\\.']] }],
      // Collections are records keyed by id.
      '@typescript-eslint/no-dynamic-delete': 'off',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': ['error', { ignoreRestSiblings: true }],
    },
  },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    rules: { '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }] },
  },
  {
    files: ['**/*.test.ts', 'tests/**'],
    rules: {
      'no-restricted-syntax': [
        'error',
        {
          selector:
            'ExpressionStatement > CallExpression:matches([callee.property.name="assert"], [callee.name="assert"][arguments.0.callee.name=/roperty$/])',
          message: 'Await it: fast-check is asynchronous, and a test that does not wait cannot fail.',
        },
      ],
    },
  },
  {
    files: ['src-*/**/*.{ts,svelte}'],
    ignores: ['**/*.test.ts'],
    plugins: { backlash: { rules: { layers: layersRule } } },
    rules: { 'backlash/layers': 'error' },
  },
  {
    files: ['src-core/**', 'src-renderer/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-imports': [
        'error',
        { patterns: [{ regex: '^(node:|electron)', message: 'Only src-main imports Node and Electron.' }] },
      ],
    },
  },
  {
    files: ['src-core/**'],
    ignores: ['**/*.test.ts'],
    rules: {
      'no-restricted-globals': ['error', 'window', 'document', 'process', 'crypto', 'performance', 'fetch'],
      'no-restricted-properties': [
        'error',
        { object: 'Math', property: 'random' },
        { object: 'Date', property: 'now' },
      ],
    },
  },
)
