name: CI

on:
  push:
    branches: [main]
  pull_request:
  workflow_call:

permissions:
  contents: read

env:
  PARATYPE_DISCOVERY: 'off'

jobs:
  checks:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          # The oldest that the packages support.
          node-version: 20
          cache: npm
      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm test -- --coverage
      - run: npm run check:package -w engine
      - run: npm run build:app
      - run: node scripts/check-web-size.js
      - name: System tests
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq pgn-extract nginx iproute2
          sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
          npm run test:system

  audit:
    runs-on: ubuntu-24.04
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
      # Development dependencies count too, because the app is bundled from them.
      - run: npm audit --audit-level=high

  electron:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-24.04, macos-15, windows-2025]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v6
      - uses: ./.github/actions/set-up-desktop
      - if: runner.os == 'Linux'
        run: sudo apt-get install -y -qq webkit2gtk-driver
      - run: npm run test:e2e
      - if: runner.os == 'Linux'
        run: npm run test:npm
      - if: failure()
        uses: actions/upload-artifact@v6
        with:
          name: test-results-${{ matrix.os }}
          path: test-results
