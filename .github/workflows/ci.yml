name: CI

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-24.04
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      # Besides bubblewrap, the tests and the soak use `unshare`, which the profile for bubblewrap does not cover.
      - name: Allow user namespaces
        run: sudo sysctl -w kernel.apparmor_restrict_unprivileged_userns=0
      - name: Install actionlint
        run: |
          go install github.com/rhysd/actionlint/cmd/actionlint@v1.7.12
          echo "$(go env GOPATH)/bin" >> "$GITHUB_PATH"
      - run: .ci/run
        env:
          ODA_BROWSER: /usr/bin/google-chrome

  macos:
    runs-on: macos-15
    timeout-minutes: 60
    env:
      ODA_REQUIRE_BACKENDS: seatbelt
      ODA_BROWSER: /Applications/Google Chrome.app/Contents/MacOS/Google Chrome
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 24
      - name: Add the loopback address that some test servers use
        run: sudo ifconfig lo0 alias 127.0.0.2 up
      - run: npx -y pnpm@12.30.1 oda doctor --thorough
      - run: npx -y pnpm@12.30.1 test
        if: ${{ !cancelled() }}
