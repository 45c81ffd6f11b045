import { readFileSync } from 'node:fs'
import { resolve } from 'node:path'
import { expect } from '@playwright/test'
import { test } from './desktop-fixture'
import { inEachThread } from './threads-driver'

// The fuses exist only in a packaged app: see installed/packaged-app.spec.ts.
test('every security setting of the window holds', async ({ launch }) => {
  const { app, board } = await launch()
  const { page } = board

  await test.step('the page is sandboxed and isolated, with nothing of Node', async () => {
    const preferences = await app.evaluate(({ BrowserWindow }) =>
      BrowserWindow.getAllWindows()[0]!.webContents.getLastWebPreferences(),
    )
    expect(preferences).toMatchObject({
      sandbox: true,
      contextIsolation: true,
      nodeIntegration: false,
      webSecurity: true,
      webviewTag: false,
    })
    expect(await page.evaluate('`${typeof require} ${typeof process}`')).toBe('undefined undefined')
  })

  await test.step('its own protocol serves the page and nothing outside it', async () => {
    expect(page.url()).toBe('app://paratype/')
    const fetched = (path: string) =>
      page.evaluate((path) => fetch(path).then((got) => (got.ok ? got.text() : got.status)), path)
    expect(await fetched('THIRD-PARTY-NOTICES.txt')).toMatch(/Cburnett[^]*\npreact [^]*\nws /)
    expect(await fetched('../main/index.js')).toBe(404)
    expect(await fetched('..%2Fmain%2Findex.js')).toBe(404)
  })

  await test.step('the policy refuses inline scripts and other origins', async () => {
    await page.evaluate(`
      window.refused = []
      addEventListener('securitypolicyviolation', (event) => refused.push(event.effectiveDirective))
      document.body.append(Object.assign(document.createElement('script'), { text: 'ran = true' }))
      fetch('app://elsewhere/').catch(() => {})
      void (new Image().src = 'app://elsewhere/picture.svg')`)
    await expect
      .poll(() => page.evaluate('refused.toSorted()'))
      .toEqual(['connect-src', 'img-src', 'script-src-elem'])
    expect(await page.evaluate('window.ran')).toBeUndefined()
  })

  await test.step('permissions are denied, and no dictionary is wanted', async () => {
    expect(await page.evaluate('Notification.requestPermission()')).toBe('denied')
    const state = 'navigator.permissions.query({ name: "clipboard-read" }).then((it) => it.state)'
    expect(await page.evaluate(state)).toBe('denied')
    const spellChecks = await app.evaluate(({ session }) =>
      session.defaultSession.isSpellCheckerEnabled(),
    )
    expect(spellChecks).toBe(false)
  })

  await test.step('a bad payload is refused', async () => {
    expect(await page.evaluate('paratype.send({ type: "move" })')).toMatchObject({
      refusal: expect.stringContaining('"uci"'),
    })
    await expect(page.evaluate('paratype.desktop.copyText({})')).rejects.toThrow('Only text')
    await expect(page.evaluate('paratype.desktop.readOpenedFile(-1, 1)')).rejects.toThrow('offset')
  })

  await test.step('another page is refused, even with the bridge', async () => {
    const reply = await app.evaluate(async ({ BrowserWindow }, preload) => {
      const stranger = new BrowserWindow({ show: false, webPreferences: { preload } })
      await stranger.loadURL('data:text/html,')
      return stranger.webContents
        .executeJavaScript('paratype.currentView().catch(String)')
        .finally(() => stranger.destroy())
    }, resolve('out/preload/index.cjs'))
    expect(reply).toContain("Only the app's own page")
  })

  await test.step('the page opens no window and goes nowhere', async () => {
    expect(await page.evaluate('window.open("about:blank")')).toBeNull()
    const wasPrevented = await app.evaluate(({ BrowserWindow }) => {
      const { webContents } = BrowserWindow.getAllWindows()[0]!
      void webContents.executeJavaScript('location.href = "app://elsewhere/"')
      return new Promise((resolve) =>
        webContents.once('will-navigate', (event) => resolve(event.defaultPrevented)),
      )
    })
    expect(wasPrevented).toBe(true)
  })
})

test('hot-seat play opens no network connection', async ({ launch }, testInfo) => {
  const netLog = testInfo.outputPath('net-log.json')
  const { app, board } = await launch({ switches: [`--log-net-log=${netLog}`] })
  // Node's sockets are not Chromium's, and are missing from its log.
  await inEachThread(app, () => {
    const { subscribe } = process.getBuiltinModule('node:diagnostics_channel')
    globalThis.opened = []
    for (const kind of ['net.client.socket', 'udp.socket', 'tracing:net.server.listen:asyncStart'])
      subscribe(kind, () => globalThis.opened.push(kind))
    return []
  })
  await board.click('f2f3 e7e5 g2g4 d8h4')
  await board.expectGameOver('Black wins')
  for (const screen of ['show-rules', 'show-lobby', 'show-game']) await board.action(screen).click()

  expect(await inEachThread(app, () => globalThis.opened)).toEqual([])
  // Those that were opened before the listeners were. Playwright's inspector is not among them.
  const resources = await inEachThread(app, () => process.getActiveResourcesInfo())
  expect(resources.filter((kind) => /TCP|UDP|AddrInfo/.test(kind))).toEqual([])

  await app.close()
  // Read by line, because the log lacks its closing brackets if Chromium ends first.
  const [header, ...events] = readFileSync(netLog, 'utf8').split('\n')
  const { logEventTypes } = JSON.parse(header!.replace(/,\s*$/, '}')).constants
  const outgoing = [
    'TCP_CONNECT',
    'UDP_CONNECT',
    'URL_REQUEST_START_JOB',
    'HOST_RESOLVER_MANAGER_REQUEST',
  ]
  for (const name of outgoing) {
    expect(logEventTypes).toHaveProperty(name)
    expect(events.filter((line) => line.includes(`"type":${logEventTypes[name]}}`))).toEqual([])
  }
})
