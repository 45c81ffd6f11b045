import type { Colour, Description, SquareName } from '@paratype/chess'
import { create } from 'zustand'
import { sideName } from '../pieces/colours'
import { kindOf } from '../pieces/kinds'
import {
  figureOn,
  isSameFigure,
  moved,
  placed,
  removed,
  withMarkToggled,
  type Figure,
} from './edits'
import { edit } from './setup-store'

/** What pressing a square does. A figure is put there. */
export type Tool = 'move' | 'erase' | 'mark' | Figure

interface ToolState {
  readonly tool: Tool
  /** The square whose piece goes where the next press is. */
  readonly lifted: SquareName | null
  readonly bottom: Colour
}

export const useTools = create<ToolState>(() => ({ tool: 'move', lifted: null, bottom: 'white' }))

export const chooseTool = (tool: Tool): void => useTools.setState({ tool, lifted: null })

export const isSameTool = (one: Tool, other: Tool): boolean =>
  typeof one === 'string' || typeof other === 'string' ? one === other : isSameFigure(one, other)

export const nameOfFigure = (description: Description, { role, colour }: Figure): string =>
  colour ? `${sideName(description, colour)} ${kindOf(description, role).name}` : neutralName(role)

/** A wall's role is only its sign in a FEN. */
const neutralName = (role: string): string => (role === '*' ? 'wall' : role)

/** Whether some rules have such a piece. A draft keeps those that earlier rules had, out of sight. */
export const isKnown = ({ kinds, neutrals = [] }: Description, { role, colour }: Figure): boolean =>
  (colour ? kinds : neutrals).some((kind) => kind.role === role)

export function erase(square: SquareName): void {
  useTools.setState({ lifted: null })
  edit((now) => (figureOn(now, square) ? removed(now, square) : now))
}

/** A click, a tap or Enter. `shown` is what stands on the square. */
export function pressSquare(square: SquareName, shown: Figure | undefined): void {
  const { tool, lifted } = useTools.getState()
  if (tool === 'erase') return erase(square)
  if (tool === 'mark') return edit((now) => withMarkToggled(now, square))
  if (tool !== 'move')
    return isSameFigure(shown, tool) ? erase(square) : edit((now) => placed(now, tool, square))
  useTools.setState({ lifted: lifted === null && shown ? square : null })
  if (lifted) edit((now) => moved(now, lifted, square))
}

/** Types a piece by its letter in a FEN. Gives whether the key means anything. */
export function typeOnSquare(
  key: string,
  square: SquareName,
  shown: Figure | undefined,
  { kinds, neutrals = [] }: Description,
): boolean {
  const roleOf = (letter: string): string | undefined =>
    kinds.find((kind) => kind.letter === letter)?.role
  const colour = key === key.toLowerCase() ? 'black' : 'white'
  const letter = kinds.find(({ role }) => role === shown?.role)?.letter ?? ''
  const otherFace = key === '+' && roleOf(letter.startsWith('+') ? letter.slice(1) : `+${letter}`)
  const typed = roleOf(key.toUpperCase())
  const neutral = neutrals.find(({ symbol }) => symbol === key)?.role
  const figure: Figure | undefined =
    otherFace && shown
      ? { ...shown, role: otherFace }
      : typed
        ? { role: typed, colour }
        : neutral
          ? { role: neutral }
          : undefined
  if (figure) edit((now) => placed(now, figure, square))
  return figure !== undefined
}
