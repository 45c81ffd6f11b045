/** The pack that a production belongs to, or `null` for FIDE's. */
export const packOfRule = (rule: string): string | null =>
  rule.startsWith('fide/') ? null : (rule.split('/')[0] ?? null)
