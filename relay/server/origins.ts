const LOOPBACK = /^(localhost|127(\.\d+){3}|\[::1\])$/

/** Only browsers send an Origin, and it is other sites' pages that this keeps out. */
export function isOriginAllowed(
  origin: string | undefined,
  host: string | undefined,
  allowed: readonly string[],
): boolean {
  if (origin === undefined || allowed.includes(origin) || allowed.includes('*')) return true
  if (!URL.canParse(origin)) return false
  const page = new URL(origin)
  return LOOPBACK.test(page.hostname) || page.host === host?.toLowerCase()
}
