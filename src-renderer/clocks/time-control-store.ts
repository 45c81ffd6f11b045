import { create } from 'zustand'
import type { ClockView } from '../../src-main/core/api/view'
import { useCore } from '../bridge/core-store'

export type TimeControl = ClockView['control']

/** The clock of the next game. */
export const useTimeControl = create<{ readonly timeControl: TimeControl | null }>(() => ({
  timeControl: null,
}))

// Like the rules, the choice starts again from each game that comes on the board.
useCore.subscribe(({ view }, { view: before }) => {
  if (view?.game.id !== before?.game.id || view?.room?.code !== before?.room?.code)
    useTimeControl.setState({ timeControl: view?.clock?.control ?? null })
})
