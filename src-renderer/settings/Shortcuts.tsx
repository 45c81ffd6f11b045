import type { ReactNode } from 'react'

/** Keys are separated by spaces. */
type Shortcut = readonly [keys: string, action: string]

const SECTIONS: Readonly<Record<string, readonly Shortcut[]>> = {
  Moving: [
    ['/', 'Type a move: e4, Nf3, O-O, e2e4, e8=Q, N@f6'],
    ['Tab', 'Go to the board, a pocket or the buttons'],
    ['← ↑ ↓ →', 'On the board, go from square to square, and see how each piece moves'],
    ['Enter Space', 'Pick up the piece, or put it down'],
    ['Esc', 'Let go of the piece, cancel a premove, or close the piece guide'],
    ['Right-drag', 'Draw an arrow or a circle; Shift or Alt changes its colour'],
  ],
  'The game': [
    ['← →', 'Previous move, next move'],
    ['↓ ↑', 'Another variation of this move'],
    ['Home End', 'First position, latest position'],
    ['Ctrl+Z Ctrl+Y', 'Undo, redo'],
    ['F', 'Flip the board'],
    ['P', 'Pause or resume the clock'],
    ['M', 'Mute or unmute'],
    ['I', 'Rule inspector'],
    ['Ctrl+S Ctrl+O', 'Save as, saved games'],
    ['Ctrl+V', 'Import the game or position on the clipboard'],
    ['?', 'This sheet'],
  ],
}

/** A browser keeps these keys for itself. */
const ON_DESKTOP: readonly Shortcut[] = [
  ['Ctrl+N', 'New game'],
  ['Ctrl+Shift+N', 'Choose the rules'],
  ['Ctrl+L', 'Play a friend'],
  ['Ctrl+I Ctrl+E', 'Import, export'],
  ['Ctrl+Shift+C', 'Copy the game as PGN'],
  ['Ctrl+Shift+F', 'Copy the position as FEN'],
  ['Ctrl+,', 'Settings'],
]

const onMac = (key: string): string =>
  key.replace('Ctrl+Y', 'Ctrl+Shift+Z').replace('Ctrl+Shift+', '⇧⌘').replace('Ctrl+', '⌘')

export function Shortcuts(): ReactNode {
  const isMac = navigator.userAgent.includes('Mac')
  const sections = { ...SECTIONS, ...(window.paratype.desktop && { Menus: ON_DESKTOP }) }
  return Object.entries(sections).map(([heading, shortcuts]) => (
    <section key={heading}>
      <h3>{heading}</h3>
      <dl className="shortcuts">
        {shortcuts.map(([keys, action]) => (
          <div key={keys}>
            <dt>
              {keys.split(' ').map((key) => (
                <kbd key={key}>{isMac ? onMac(key) : key}</kbd>
              ))}
            </dt>
            <dd>{action}</dd>
          </div>
        ))}
      </dl>
    </section>
  ))
}
