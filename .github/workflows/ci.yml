# Checked with actionlint only: this workflow has not yet run on GitHub.
name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  test:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
        node: [20, 24]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: ${{ matrix.node }}
          cache: npm
      - name: Install tmux (Linux)
        if: runner.os == 'Linux'
        run: sudo apt-get update && sudo apt-get install -y tmux
      - name: Install tmux and name the browser (macOS)
        if: runner.os == 'macOS'
        run: |
          brew install tmux
          echo 'CHROMIUM=/Applications/Google Chrome.app/Contents/MacOS/Google Chrome' >> "$GITHUB_ENV"
      - name: Name the browser (Windows)
        if: runner.os == 'Windows'
        run: Add-Content $env:GITHUB_ENV 'CHROMIUM=C:\Program Files\Google\Chrome\Application\chrome.exe'

      - run: npm ci
      - run: npm run lint
      - run: npm run typecheck
      - run: npm run bundle -- --check
      - run: npm run demo

      - name: Test Windows Codex, and our scripts under Windows PowerShell
        if: runner.os == 'Windows'
        run: node test/support/isolated.mjs --test --test-concurrency=1 --test-reporter=spec test/windows/
        env:
          PWSH: powershell.exe
      - run: npm test
