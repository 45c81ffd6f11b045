import type { Colour } from '@paratype/chess'
import type { ReactNode } from 'react'
import type { PieceProps } from '../piece-props'
import { spriteHref } from '../sprite'
import type { Cutting, Shape } from './drawing'
import { drawingOf } from './drawings'

const BOX = 40
const OUTLINE_WIDTH = 1.5
/** A light line on black looks wider than it is. */
const LINE_WIDTHS: Record<Colour, number> = { white: 1.4, black: 1.15 }

interface PartProps<Part> {
  readonly colour: Colour
  readonly part: Part
}

function PaintedShape({ colour, part }: PartProps<Shape>): ReactNode {
  const { body, stems, lines, spots, sheen } = part
  const contrast = colour === 'white' ? 'black' : 'white'
  return (
    <g fill="none" strokeLinecap="round" strokeLinejoin="round" strokeWidth={LINE_WIDTHS[colour]}>
      {stems && <path d={stems} stroke="black" strokeWidth={OUTLINE_WIDTH} />}
      {body && <path d={body} fill={colour} fillRule="evenodd" />}
      {lines && <path d={lines} stroke={contrast} />}
      {spots && <path d={spots} fill={contrast} />}
      {/* After the lines, so that a light one never cuts through the edge of the piece. */}
      {body && <path d={body} stroke="black" strokeWidth={OUTLINE_WIDTH} />}
      {sheen && colour === 'black' && <path d={sheen} stroke={contrast} />}
    </g>
  )
}

function PaintedCutting({ colour, part: { of, below = 0 } }: PartProps<Cutting>): ReactNode {
  // An inner <svg> crops, and unlike a clip path needs no id.
  return (
    <svg y={below} width={BOX} height={BOX} viewBox={`0 ${below} ${BOX} ${BOX}`}>
      <use href={spriteHref(colour, of)} />
    </svg>
  )
}

export function FairyPiece({ colour, look }: PieceProps): ReactNode {
  return drawingOf(look).map((part, index) => (
    <g key={index} transform={part.transform}>
      {'of' in part ? (
        <PaintedCutting colour={colour} part={part} />
      ) : (
        <PaintedShape colour={colour} part={part} />
      )}
    </g>
  ))
}
