/** For a field whose text a phone's keyboard must not correct. */
export const VERBATIM = {
  autoComplete: 'off',
  autoCorrect: 'off',
  spellCheck: false,
  maxLength: 500,
}
