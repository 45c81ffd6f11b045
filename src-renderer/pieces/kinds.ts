import type { Equipment, Kind, Role } from '@paratype/chess'

/** A game that no longer replays may hold a piece that its rules do not list. */
export const kindOf = ({ kinds }: Pick<Equipment, 'kinds'>, role: Role): Kind =>
  kinds.find((kind) => kind.role === role) ?? {
    role,
    name: role,
    letter: '',
    sanLetter: '',
    look: role,
  }
