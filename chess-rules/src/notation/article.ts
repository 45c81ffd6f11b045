/** "a" or "an", as the name of a piece needs. */
export const articleOf = (name: string): string =>
  /^(?!uni|eu|one\b)[aeiou]|^(heir|hono|hour)/i.test(name) ? 'an' : 'a'
