import { dismissRefusal, useCore } from '../bridge/core-store'
import { useExport } from '../files/export-store'
import { closeImport, useImport } from '../files/import-store'
import { useScreenLoader } from './screen-loader'

/** The page's own notices answer one action, and go when the player has turned to something else. */
export function expireNotices(): void {
  useCore.subscribe(({ view }, { view: before }) => {
    if (!before || view?.game.id === before.game.id) return
    const { error, picking } = useImport.getState()
    if (error !== null && picking === null) closeImport()
    useExport.setState({ caveat: null })
    dismissRefusal()
  })
  useScreenLoader.subscribe(({ drawn }, before) => {
    if (drawn !== before.drawn) dismissRefusal()
  })
}
