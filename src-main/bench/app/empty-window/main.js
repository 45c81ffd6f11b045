// The peer of the benchmark: a window of the app's size, with nothing in it.
import { app, BrowserWindow } from 'electron'

app.whenReady().then(() => new BrowserWindow({ width: 1180, height: 820 }).loadFile('index.html'))
