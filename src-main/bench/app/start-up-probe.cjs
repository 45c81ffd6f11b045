// Loaded ahead of either app. With BENCH_MOVE, it clicks that move as soon as the board offers it,
// and reports the frame that shows the core's answer. Without, it reports the first frame.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron's --require takes CommonJS.
const { app } = require('electron')

/** Resolves at the end of the first frame in which something matches. */
const frameWith = (selector) => `new Promise((resolve) => {
  const look = () => document.querySelector(${JSON.stringify(selector)})
    ? setTimeout(resolve)
    : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

const centresOf = (squares) => `${JSON.stringify(squares)}.map((square) => {
  const box = document.querySelector('[data-square="' + square + '"]').getBoundingClientRect()
  return { x: Math.round(box.x + box.width / 2), y: Math.round(box.y + box.height / 2) }
})`

/** Whether the page gets a press. Chromium drops input until it has shown the page's first frame. */
const PRESS_ARRIVES = `new Promise((resolve) => {
  if (window.isPressed) resolve(true)
  addEventListener('pointerdown', () => resolve(true))
  setTimeout(resolve, 30, false)
})`

async function play(page, [from, to]) {
  const run = (script) => page.mainFrame.executeJavaScript(script)
  const click = (centre) => {
    for (const type of ['mouseDown', 'mouseUp'])
      page.sendInputEvent({ type, button: 'left', clickCount: 1, ...centre })
  }
  const offered = frameWith(`[data-square="${from}"][data-movable]`)
  const [origin, target] =
    await run(`addEventListener('pointerdown', () => (window.isPressed = true))
    ;${offered}.then(() => ${centresOf([from, to])})`)
  // It tries an empty corner first, since a second click on the piece would put it down again.
  do click({ x: 1, y: 1 })
  while (!(await run(PRESS_ARRIVES)))
  click(origin)
  click(target)
  // Only a view from the core marks a last move, and the core has saved the move by then.
  await run(frameWith(`[data-square="${from}"][data-last-move]`))
}

app.on('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    const squares = process.env.BENCH_MOVE?.match(/[a-h][1-8]/g)
    await (squares ? play(page, squares) : page.mainFrame.executeJavaScript(frameWith('body')))
    console.log('on screen')
    app.quit()
  })
})
