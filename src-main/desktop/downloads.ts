import { extname, join } from 'node:path'
import { dialog, session } from 'electron'
import { lastFolder, rememberFolderOf } from './last-folder'

/** The page exports a file as a download, and Electron asks where to put it. */
export function setupDownloads(): void {
  session.defaultSession.on('will-download', (_event, download) => {
    const extension = extname(download.getFilename()).slice(1)
    download.setSaveDialogOptions({
      title: 'Export',
      defaultPath: join(lastFolder(), download.getFilename()),
      // Windows and macOS always ask, and Linux only if told to.
      properties: ['showOverwriteConfirmation', 'createDirectory'],
      filters: [{ name: extension.toUpperCase(), extensions: [extension] }],
    })
    download.once('done', (_done, state) => {
      if (state === 'completed') rememberFolderOf(download.getSavePath())
      // Electron has no download bar, so a failure would otherwise pass in silence.
      if (state !== 'interrupted') return
      void dialog.showMessageBox({
        type: 'error',
        message: `${download.getSavePath()} could not be written.`,
        detail:
          'Check that the disk has room, or export to another folder. Any old file is unchanged, and a part of the new one may lie beside it.',
      })
    })
  })
}
