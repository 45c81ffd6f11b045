/** The pack that a production belongs to, or `null` for the kernel's and the options'. */
export const packOfRule = (rule: string): string | null =>
  /^(kernel:|option:|fide\/)/.test(rule) ? null : (rule.split('/')[0] ?? null)
