// What a position has besides the pieces on its board.
import type { Colour, Review, Right } from '@paratype/chess'
import type { ReactNode } from 'react'
import { sideName } from '../pieces/colours'
import { kindOf } from '../pieces/kinds'
import { withRightToggled, withTurn } from './edits'
import { edit, type ShownPosition } from './setup-store'

export const SIDES: readonly Colour[] = ['white', 'black']

const WINGS = { king: 'Kingside', queen: 'Queenside' }

export function SideToMove({ arrangement, review }: ShownPosition): ReactNode {
  return (
    <div className="setup-choices" role="radiogroup" aria-label="Side to move">
      {SIDES.map((colour) => (
        <label key={colour} className="setup-choice">
          <input
            type="radio"
            name="setup-turn"
            checked={colour === arrangement.turn}
            onChange={() => edit((now) => withTurn(now, colour))}
          />
          {sideName(review.description, colour)} to move
        </label>
      ))}
    </div>
  )
}

interface RightBoxProps {
  /** `undefined` where the position allows no such right. */
  readonly right: Right | undefined
  readonly all: readonly Right[]
  readonly name: string
  readonly children: ReactNode
}

function RightBox({ right, all, name, children }: RightBoxProps): ReactNode {
  return (
    <label className="setup-choice" title={name}>
      <input
        type="checkbox"
        aria-label={name}
        checked={right?.isHeld ?? false}
        disabled={!right || right.isImplied}
        onChange={() => right && edit((now) => withRightToggled(now, right, all))}
      />
      {children}
    </label>
  )
}

export function Castling({ review }: { readonly review: Review }): ReactNode {
  const { castlingSides, rights, description } = review
  if (castlingSides.length === 0) return null
  const boxesOf = (colour: Colour): ReactNode[] =>
    Object.entries(WINGS).flatMap(([wing, wingName]) => {
      const rooks = rights.filter((right) => right.colour === colour && right.wing === wing)
      return (rooks.length > 0 ? rooks : [undefined]).map((right, place) => {
        const text = rooks.length > 1 ? `${wingName}, ${right?.square}` : wingName
        return (
          <RightBox
            key={wing + place}
            right={right}
            all={rights}
            name={`${sideName(description, colour)}: ${text}`}
          >
            {text}
          </RightBox>
        )
      })
    })
  return (
    <SideRows legend="Castling" review={review} sides={castlingSides}>
      {boxesOf}
    </SideRows>
  )
}

/** For gating, and for leaps that are allowed only as a piece's first move. */
export function Unmoved({ review }: { readonly review: Review }): ReactNode {
  const { description } = review
  const rights = review.rights.filter(({ wing }) => !wing)
  const sides = SIDES.filter((side) => rights.some(({ colour }) => colour === side))
  if (sides.length === 0) return null
  const boxesOf = (side: Colour): ReactNode[] =>
    rights
      .filter(({ colour }) => colour === side)
      .map((right) => (
        <RightBox
          key={right.square}
          right={right}
          all={rights}
          name={`The ${kindOf(description, right.role).name} on ${right.square} has not moved`}
        >
          {right.square}
        </RightBox>
      ))
  return (
    <SideRows
      legend={description.hasGating ? 'Not moved yet, so it can gate' : 'Not moved yet'}
      review={review}
      sides={sides}
    >
      {boxesOf}
    </SideRows>
  )
}

export function Checks({ arrangement, review }: ShownPosition): ReactNode {
  const { description } = review
  const { conventions, checksToWin } = description
  if (!conventions.includes('check-counts')) return null
  return (
    <SideRows legend="Checks given" review={review} sides={SIDES}>
      {(colour) => (
        <select
          className="field"
          aria-label={`Checks given by ${sideName(description, colour)}`}
          value={Math.min(arrangement.checksGiven[colour], checksToWin)}
          onChange={({ currentTarget: { value } }) =>
            edit((now) => ({
              ...now,
              checksGiven: { ...now.checksGiven, [colour]: Number(value) },
            }))
          }
        >
          {Array.from({ length: checksToWin + 1 }, (_, count) => (
            <option key={count} value={count}>
              {count} of {checksToWin}
            </option>
          ))}
        </select>
      )}
    </SideRows>
  )
}

export function EnPassant({ review: { enPassant } }: { readonly review: Review }): ReactNode {
  if (!enPassant) return null
  const { chosen, possible } = enPassant
  return (
    <label className="setup-line">
      En passant
      <select
        className="field"
        disabled={possible.length === 0}
        value={chosen.join()}
        onChange={({ currentTarget: { value } }) =>
          edit((now) => ({ ...now, enPassant: value ? value.split(',') : [] }))
        }
      >
        <option value="">{possible.length === 0 ? 'Not possible here' : 'No'}</option>
        {possible.map((squares) => (
          <option key={squares.join()} value={squares.join()}>
            {squares.join(', ')}
          </option>
        ))}
      </select>
    </label>
  )
}

interface SideRowsProps {
  readonly legend: string
  readonly review: Review
  readonly sides: readonly Colour[]
  readonly children: (side: Colour) => ReactNode
}

function SideRows({ legend, review, sides, children }: SideRowsProps): ReactNode {
  return (
    <fieldset>
      <legend>{legend}</legend>
      {sides.map((colour) => (
        <div key={colour} className="setup-side">
          <span>{sideName(review.description, colour)}</span>
          <div className="setup-choices">{children(colour)}</div>
        </div>
      ))}
    </fieldset>
  )
}
