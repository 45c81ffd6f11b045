import type { ReactNode } from 'react'

/** `path` is strokes on a 24-unit square. */
export function Icon({ path }: { readonly path: string }): ReactNode {
  return (
    <svg className="icon" viewBox="0 0 24 24" aria-hidden>
      <path d={path} />
    </svg>
  )
}
