import { app, Menu, type ContextMenuParams, type MenuItemConstructorOptions } from 'electron'

type Target = Pick<
  ContextMenuParams,
  'isEditable' | 'formControlType' | 'selectionText' | 'editFlags'
>

/** Empty where there is no text to act on. */
export function contextMenuTemplate(target: Target): MenuItemConstructorOptions[] {
  const { isEditable, formControlType, selectionText, editFlags: can } = target
  const copy = { role: 'copy', enabled: can.canCopy } as const
  const selectAll = { role: 'selectAll', enabled: can.canSelectAll } as const
  if (isEditable) {
    return [
      { role: 'undo', enabled: can.canUndo },
      { role: 'redo', enabled: can.canRedo },
      { type: 'separator' },
      { role: 'cut', enabled: can.canCut },
      copy,
      { role: 'paste', enabled: can.canPaste },
      { type: 'separator' },
      selectAll,
    ]
  }
  // A field that is read-only, such as the invite link.
  if (formControlType === 'input-text' || formControlType === 'text-area') return [copy, selectAll]
  return selectionText.trim() ? [copy] : []
}

/** Electron has none of its own. */
export function setupContextMenu(): void {
  app.on('browser-window-created', (_event, window) => {
    window.webContents.on('context-menu', (_click, target) => {
      const template = contextMenuTemplate(target)
      if (template.length === 0) return
      // The place is given, because a menu that the keyboard opens belongs at the field.
      Menu.buildFromTemplate(template).popup({ window, x: target.x, y: target.y })
    })
  })
}
