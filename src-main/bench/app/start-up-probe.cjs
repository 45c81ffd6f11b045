// Loaded ahead of either app. Says when the frame after BENCH_SELECTOR first matched is done.
// eslint-disable-next-line @typescript-eslint/no-require-imports -- Electron's --require takes CommonJS.
const { app } = require('electron')

const FRAME_WITH_SELECTOR = `new Promise((resolve) => {
  const look = () => document.querySelector(${JSON.stringify(process.env.BENCH_SELECTOR)})
    ? setTimeout(resolve)
    : requestAnimationFrame(look)
  requestAnimationFrame(look)
})`

app.on('web-contents-created', (_event, page) => {
  page.once('dom-ready', async () => {
    await page.mainFrame.executeJavaScript(FRAME_WITH_SELECTOR)
    console.log('on screen')
    app.quit()
  })
})
