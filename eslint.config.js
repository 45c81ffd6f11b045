import { builtinModules } from 'node:module'
import js from '@eslint/js'
import reactHooks from 'eslint-plugin-react-hooks'
import { defineConfig, globalIgnores } from 'eslint/config'
import globals from 'globals'
import tseslint from 'typescript-eslint'
import { importRules } from './scripts/import-rules.js'

const NOT_SHIPPED = [
  '**/test/**',
  '**/bench/**',
  '**/conformance/**',
  'e2e/**',
  '**/*.test.{ts,tsx}',
]

/** Each layer, by the import paths that reach it. */
const LAYERS = {
  engine: '^@paratype/rete|(^|/)\\.\\./engine(/|$)',
  chess: '^@paratype/chess|(^|/)\\.\\./chess-rules(/|$)',
  relay: '^@paratype/relay|(^|/)\\.\\./relay(/|$)',
  'relay server': '^@paratype/relay/server|(^|/)(relay|\\.\\.)/server(/|$)',
  core: '(^|/)(src-main|\\.\\.)/core(/|$)',
  desktop: '(^|/)(src-main|\\.\\.)/desktop(/|$)',
  browser: '(^|/)(src-main|\\.\\.)/browser(/|$)',
  preload: '(^|/)src-preload(/|$)',
  renderer: '(^|/)src-renderer(/|$)|^(react|react-dom|zustand)(/|$)',
  electron: '^electron(/|$)',
  node: '^node:|^ws$',
}

const NO_CHESS_LIBRARY = {
  regex: '^(chess\\.js|chess\\.ts|chessops|chessground|ffish|js-chess-engine)(/|$)',
  message: 'The rules are productions. A chess library belongs in tests and benchmarks only.',
}

/** The folder may import the layers in `uses`, the types of those in `typesOf`, and no other. */
function layer(folder, { uses, typesOf = [] }) {
  const patterns = Object.entries(LAYERS)
    .filter(([name]) => !uses.includes(name))
    .map(([name, regex]) => ({
      regex,
      allowTypeImports: typesOf.includes(name),
      message: `${folder} may import ${typesOf.includes(name) ? 'only types' : 'nothing'} from ${name}.`,
    }))
  return {
    files: [`${folder}/**/*.{ts,tsx}`],
    ignores: NOT_SHIPPED,
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_CHESS_LIBRARY, ...patterns] }] },
  }
}

/** What lies directly in each folder. A part may import only from those before it. */
const ORDERS = {
  'engine/src': 'language compile network agenda matching history inspect session index',
  'engine/src/network': 'scheduling memory nodes layout network',
  'chess-rules/src': `vocabulary kernel options variants presets packs notation explain game page gate
    formats inspect measure index`,
  'src-main/core': 'api platform saves settings rules game rulings files rooms app',
  'src-renderer': `ui bridge pieces markers wording turns history clocks board guide rulings inspector settings
    sound room rules setup lobby files library game app`,
}

const PURE = 'Engine and rule code must be pure. Pass the time, chance or input in as a fact.'

const IMPURE_GLOBALS = [
  ...['Date', 'Temporal', 'performance', 'crypto'],
  ...['setTimeout', 'setInterval', 'setImmediate', 'queueMicrotask', 'requestAnimationFrame'],
  ...['fetch', 'WebSocket', 'XMLHttpRequest', 'localStorage', 'indexedDB', 'console'],
  ...['process', 'require', 'global', 'window', 'self', 'document', 'navigator'],
]

const NODE_MODULE = `/^(${builtinModules.filter((name) => !name.includes('/')).join('|')})\\b/`

const IMPURE_SYNTAX = [
  'ImportExpression',
  'MemberExpression[object.name="globalThis"]',
  `[source.value=${NODE_MODULE}]`,
].map((selector) => ({ selector, message: PURE }))

const DOUBLE_CASTS = [
  ':matches(TSAsExpression, TSTypeAssertion) > :matches(TSAsExpression, TSTypeAssertion)',
  'VariableDeclarator[id.typeAnnotation.typeAnnotation.type="TSUnknownKeyword"][init]',
].map((selector) => ({ selector, message: 'A cast by way of another type hides a wrong type.' }))

export default defineConfig(
  globalIgnores([
    '**/dist',
    '**/out',
    'release',
    '**/coverage',
    'test-results',
    'playwright-report',
  ]),
  js.configs.recommended,
  tseslint.configs.recommended,
  {
    plugins: { imports: importRules },
    rules: {
      eqeqeq: 'error',
      'no-eval': 'error',
      'no-new-func': 'error',
      '@typescript-eslint/no-import-type-side-effects': 'error',
      '@typescript-eslint/no-unused-vars': [
        'error',
        { argsIgnorePattern: '^_', ignoreRestSiblings: true },
      ],
    },
  },
  { files: ['**/*.{js,mjs,cjs}'], languageOptions: { globals: globals.node } },
  {
    ignores: NOT_SHIPPED,
    rules: { 'no-restricted-imports': ['error', { patterns: [NO_CHESS_LIBRARY] }] },
  },
  {
    files: ['**/*.{ts,tsx}'],
    ignores: NOT_SHIPPED,
    rules: {
      '@typescript-eslint/explicit-function-return-type': ['error', { allowExpressions: true }],
    },
  },
  { files: ['src-renderer/**/*.{ts,tsx}'], extends: [reactHooks.configs.flat.recommended] },

  {
    files: [
      'engine/src/**/*.ts',
      'chess-rules/src/{vocabulary,kernel,options,variants,presets,packs}/**/*.ts',
    ],
    ignores: NOT_SHIPPED,
    rules: {
      'no-restricted-globals': [
        'error',
        ...IMPURE_GLOBALS.map((name) => ({ name, message: PURE })),
      ],
      'no-restricted-properties': ['error', { object: 'Math', property: 'random', message: PURE }],
      'no-restricted-syntax': ['error', ...IMPURE_SYNTAX],
    },
  },
  {
    files: ['engine/src/**/*.ts'],
    rules: {
      '@typescript-eslint/no-explicit-any': 'error',
      '@typescript-eslint/ban-ts-comment': ['error', { 'ts-expect-error': true, 'ts-check': true }],
      // A later list replaces an earlier one, so this one repeats it.
      'no-restricted-syntax': ['error', ...IMPURE_SYNTAX, ...DOUBLE_CASTS],
    },
  },

  { rules: { 'imports/no-cycle': 'error' } },
  { files: ['**/*.{ts,tsx}'], ignores: NOT_SHIPPED, rules: { 'imports/order': ['error', ORDERS] } },
  layer('engine/src', { uses: ['engine'] }),
  layer('chess-rules/src', { uses: ['engine', 'chess'] }),
  layer('relay/src', { uses: ['relay'] }),
  layer('relay/server', { uses: ['relay', 'relay server', 'node'] }),
  layer('src-main/core', { uses: ['chess', 'relay', 'core'], typesOf: ['engine'] }),
  layer('src-main/desktop', {
    uses: ['core', 'relay', 'relay server', 'desktop', 'electron', 'node'],
  }),
  layer('src-main/browser', { uses: ['core', 'relay', 'browser'] }),
  layer('src-preload', { uses: ['electron'], typesOf: ['core'] }),
  layer('src-renderer', { uses: ['renderer'], typesOf: ['engine', 'chess', 'core'] }),
)
