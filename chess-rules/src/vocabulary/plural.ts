const ENDINGS: readonly (readonly [RegExp, string])[] = [
  [/(s|x|z|ch|sh)$/, '$1es'],
  [/([^aeiou])y$/, '$1ies'],
  [/lf$/, 'lves'],
  [/(?<!a|hu)man$/, 'men'],
  [/goose$/, 'geese'],
]

/** More than one of a kind of piece. */
export function pluralOf(name: string): string {
  const ending = ENDINGS.find(([pattern]) => pattern.test(name))
  return ending ? name.replace(...ending) : `${name}s`
}
