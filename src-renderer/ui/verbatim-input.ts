/** For a field whose text a phone's keyboard must not correct. */
export const VERBATIM = {
  autoComplete: 'off',
  autoCorrect: 'off',
  // As text, since Preact leaves out an attribute that is `false`.
  spellCheck: 'false',
  maxLength: 500,
} as const
