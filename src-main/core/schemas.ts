import * as z from 'zod/mini'

export const colourSchema = z.enum(['white', 'black'])

/** An id becomes a file name, so it can hold nothing that means something in a path. */
export const gameIdSchema = z.string().check(z.regex(/^[a-z0-9][a-z0-9-]{0,63}$/))

/** Names the first field at fault. zod's own sentences would cost the bundle a locale. */
export function describeMismatch({ issues: [issue] }: z.core.$ZodError): string {
  if (!issue?.path.length) return 'it has the wrong shape'
  return `"${issue.path.map(String).join('.')}" is missing or invalid`
}
