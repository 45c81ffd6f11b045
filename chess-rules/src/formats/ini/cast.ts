// Which kinds of piece a game has, what each is called, and how it is drawn.
import { LOOKS } from '../../vocabulary/looks'
import { COLOURS, type Role } from '../../vocabulary/types'
import { PIECE_TYPES, PREDEFINED, WELL_KNOWN, type PieceType } from './piece-types'
import { refuse, type Likeness, type Settings } from './settings'
import type { Start } from './start'

/** One kind: a type as it starts or is dropped, or as the promoted face of another. */
export interface Member extends Pick<Likeness, 'look' | 'glyph'> {
  readonly role: Role
  readonly type: PieceType
  readonly letter: string
}

const WRITTEN_ON: readonly string[] = ['disc', 'octagon', 'wedge']

/** For a piece whose usual look another has. None of these means a piece of chess. */
const SPARE_LOOKS = LOOKS.slice(LOOKS.indexOf('king') + 1).filter(
  (look) => !WRITTEN_ON.includes(look),
)

function usualLikeness(type: PieceType, settings: Settings): Likeness {
  const letter = settings.letters[type] ?? ''
  const isKing = type === 'king' || (letter === 'K' && !settings.letters['king'])
  if (isKing) return { name: 'king', look: 'king' }
  const [, name, look] =
    PREDEFINED[type] ?? WELL_KNOWN.find(([moves]) => moves === settings.betza[type]) ?? []
  if (letter === 'P' && !PREDEFINED[type]) return { name: 'pawn', look: 'pawn' }
  return { name: name ?? `piece ${letter}`, look: look ?? '' }
}

export function castOf(settings: Settings, start: Start): Member[] {
  const { letters, promotedPieceType, promotionPieceTypes, likeness } = settings
  const types = PIECE_TYPES.filter((type) => letters[type])
  const faces = types.flatMap((plain) => {
    const type = promotedPieceType[plain]
    if (type && (!letters[type] || type === plain || type === 'pawn'))
      refuse(
        'promotedPieceType',
        `the piece with the letter ${letters[plain]} must promote to another piece that the game has, and not to a pawn`,
      )
    return type ? { type, key: `+${plain}`, letter: `+${letters[plain]}`, plain } : []
  })
  // What is only ever a face, as shogi's dragon is, needs no kind of its own.
  const standsAlone = (type: PieceType): boolean =>
    Boolean(promotedPieceType[type]) ||
    !faces.some((face) => face.type === type) ||
    start.pieces.some(({ plain }) => plain === type) ||
    COLOURS.some((colour) => promotionPieceTypes[colour].includes(type))
  const plains = types
    .filter(standsAlone)
    .map((type) => ({ type, key: type, letter: letters[type] ?? '', plain: '' }))

  const style = Object.values(likeness).find(({ look }) => WRITTEN_ON.includes(look))?.look
  const cast: Member[] = []
  const taken = new Set(
    Object.entries(likeness).flatMap(([type, { look }]) => (letters[type] ? look : [])),
  )
  // The pieces that the parent had keep their names, and a king and a pawn their looks.
  const rankOf = ({ key, letter }: { key: string; letter: string }): number =>
    (key.startsWith('+') ? 4 : 0) +
    (likeness[key] ? 0 : 'KP'.includes(letter) ? 1 : PREDEFINED[key] ? 2 : 3)
  for (const { type, key, letter, plain } of [...plains, ...faces].sort(
    (a, b) => rankOf(a) - rankOf(b),
  )) {
    const inherited = plain && likeness[key]?.type !== type ? undefined : likeness[key]
    const { name, look, glyph } = inherited ?? {
      ...usualLikeness(type, settings),
      ...likeness[type],
    }
    const twin = cast.find((member) => member.type === type)
    const spare =
      look && !taken.has(look) ? look : (SPARE_LOOKS.find((one) => !taken.has(one)) ?? 'man')
    const names = [
      name,
      `promoted ${cast.find((member) => member.type === plain && !member.letter.startsWith('+'))?.role}`,
    ]
    const role = names
      .slice(0, plain ? 2 : 1)
      .find((one) => one.length <= 30 && !cast.some((member) => member.role === one))
    const drawn = inherited?.look ?? style ?? twin?.look ?? spare
    taken.add(drawn)
    cast.push({
      role: role ?? `${plain ? 'promoted' : 'piece'} ${letter.slice(-1)}`,
      type,
      letter,
      look: drawn,
      ...(glyph && { glyph }),
    })
  }
  const order = ({ type, letter }: Member): number =>
    PIECE_TYPES.indexOf(type) + (letter.startsWith('+') ? PIECE_TYPES.length : 0)
  return cast.sort((a, b) => order(a) - order(b))
}
