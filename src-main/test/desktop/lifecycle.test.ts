import { EventEmitter } from 'node:events'
import { app } from 'electron'
import { expect, it, vi } from 'vitest'
import { setupLifecycle } from '../../desktop/lifecycle'

vi.mock('electron', async () => {
  const { EventEmitter } = await import('node:events')
  return { app: new EventEmitter(), powerMonitor: new EventEmitter() }
})

function openWindow() {
  const window = new EventEmitter()
  app.emit('browser-window-created', {}, window)
  return window
}

it.each([
  ['darwin', 0],
  ['win32', 1],
  ['linux', 1],
])('on %s the game runs only while there is a window', (platform, quits) => {
  const events = []
  app.removeAllListeners().quit = vi.fn()
  setupLifecycle({ start: () => events.push('start'), stop: () => events.push('stop') }, platform)

  const [crashed, replacement] = [openWindow(), openWindow()]
  crashed.emit('closed')
  expect(events).toEqual(['start'])

  replacement.emit('closed')
  app.emit('window-all-closed')
  expect(events).toEqual(['start', 'stop'])
  expect(app.quit).toHaveBeenCalledTimes(quits)

  openWindow()
  expect(events).toEqual(['start', 'stop', 'start'])
})
