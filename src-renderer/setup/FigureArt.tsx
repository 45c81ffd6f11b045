import type { Colour, Description } from '@paratype/chess'
import type { ReactNode } from 'react'
import { SquareMarkers } from '../markers/Markers'
import { neutralKindOf } from '../pieces/kinds'
import { artOf } from '../pieces/piece-props'
import { NeutralArt, PieceArt } from '../pieces/PieceArt'
import type { Figure } from './edits'

interface FigureArtProps {
  readonly description: Description
  readonly figure: Figure
  readonly bottom: Colour
}

export function FigureArt({ description, figure, bottom }: FigureArtProps): ReactNode {
  const { role, colour } = figure
  if (colour) return <PieceArt {...artOf(description, { role, colour }, bottom)} />
  const kind = neutralKindOf(description, role)
  if (kind.look) return <NeutralArt {...kind} />
  // In play a marker draws such a kind, but only once it stands on the board.
  return (
    <SquareMarkers markers={[{ square: '', shape: 'block', tone: 'grey', text: '', label: '' }]} />
  )
}
