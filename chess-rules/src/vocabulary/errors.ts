/** A move that cannot be read, could mean two things, or is against the rules. */
export class IllegalMoveError extends Error {
  override readonly name = 'IllegalMoveError'
}

/** A FEN that is malformed, or impossible under the game's rules. */
export class FenError extends Error {
  override readonly name = 'FenError'
}

/** Presets, packs or a ruleset that cannot be played. */
export class RulesError extends Error {
  override readonly name = 'RulesError'
}

/** A game in a file that cannot be opened, or a file that cannot be listed. */
export class GameFileError extends Error {
  override readonly name = 'GameFileError'
}

export const NOT_TEXT =
  'It is not plain text. If it is UTF-16 with no byte-order mark, or a document, save it as UTF-8 text.'

/** A piece of a user's text, for a message. */
export const quoted = (text: string, longest = 24): string =>
  JSON.stringify(text.length > longest ? `${text.slice(0, longest - 3)}...` : text)
