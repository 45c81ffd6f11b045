# Each job runs only when its own part is staged. `.ci/run` checks how the parts fit together.
templates:
  tsc: npx --no -- tsc --incremental --tsBuildInfoFile node_modules/.cache/tsc
  related: npx --no -- vitest related --run --passWithNoTests --dir

pre-commit:
  parallel: true
  jobs:
    - name: format
      run: npx --no -- prettier --check --ignore-unknown {staged_files}
    - name: lint
      glob: '*.{js,ts,tsx}'
      run: npx --no -- eslint --no-warn-ignored {staged_files}
    - name: engine
      glob: 'engine/*.ts'
      run: '{tsc}/engine -p engine && {related} engine {staged_files}'
    - name: chess-rules
      glob: 'chess-rules/*.ts'
      run: '{tsc}/chess-rules -p chess-rules && {related} chess-rules {staged_files}'
    - name: relay
      glob: 'relay/*.ts'
      run: '{tsc}/relay -p relay && {tsc}/relay-server -p relay/server && {related} relay {staged_files}'
    - name: core types
      glob: 'src-main/core/*'
      run: '{tsc}/core -p src-main/core'
    - name: desktop types
      glob: ['src-main/desktop/*', 'src-preload/*']
      run: '{tsc}/desktop -p src-main/desktop && {tsc}/preload -p src-preload'
    - name: browser types
      glob: 'src-main/browser/*'
      run: '{tsc}/browser -p src-main/browser'
    - name: main tests
      glob: 'src-main/*.ts'
      run: '{related} src-main {staged_files}'
    - name: renderer
      glob: 'src-renderer/*.{ts,tsx}'
      run: '{tsc}/renderer -p src-renderer && {related} src-renderer {staged_files}'
    - name: scripts
      glob: ['scripts/*', 'bin/*', 'build/*.ts', '*.config.ts', 'electron-builder.ts']
      run: '{tsc}/scripts -p scripts'
