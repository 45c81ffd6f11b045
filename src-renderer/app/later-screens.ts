// What a player does not need in order to make a first move. It is loaded on demand, as one file.
import { ExportDialog } from '../files/ExportDialog'
import { GamePicker } from '../files/GamePicker'
import { VariantDialog } from '../guide/VariantDialog'
import { Inspector } from '../inspector/Inspector'
import { LabelDialog } from '../library/LabelDialog'
import { LibraryScreen } from '../library/LibraryScreen'
import { LobbyScreen } from '../lobby/LobbyScreen'
import { importRulesFile } from '../rules/pack-files'
import { RulesScreen } from '../rules/RulesScreen'
import { DisputeDialog } from '../rulings/DisputeDialog'
import { SheetDialog } from '../settings/SheetDialog'
import { SetupScreen } from '../setup/SetupScreen'

export const laterScreens = {
  ExportDialog,
  GamePicker,
  Inspector,
  LabelDialog,
  LibraryScreen,
  LobbyScreen,
  importRulesFile,
  RulesScreen,
  SetupScreen,
  DisputeDialog,
  SheetDialog,
  VariantDialog,
}
