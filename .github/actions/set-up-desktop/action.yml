name: Set up a desktop
description: Node, the dependencies, a browser for guests, and on Linux a display

runs:
  using: composite
  steps:
    - uses: actions/setup-node@v6
      with:
        node-version: 22
        cache: npm
    - shell: bash
      run: |
        npm ci
        npx --no -- playwright install --with-deps chromium
        # Electron downloads its binary on first use, which should not count against a test's time.
        node --print 'require("electron")'
    - if: runner.os == 'Linux'
      shell: bash
      run: |
        # Chromium's sandbox needs user namespaces.
        sudo sysctl kernel.apparmor_restrict_unprivileged_userns=0
        Xvfb :99 -screen 0 1600x1000x24 >/dev/null 2>&1 &
        echo DISPLAY=:99 >>"$GITHUB_ENV"
    - if: runner.os == 'Windows'
      # The runner's own screen is 1024 by 768, and the window is never larger than its screen.
      shell: pwsh
      continue-on-error: true
      run: Set-DisplayResolution -Width 1920 -Height 1080 -Force
