import { memo, type ReactNode } from 'react'
import { encode } from 'uqr'

/** Dark on light in either theme, inside the margin of four modules that scanners expect. */
export const QrCode = memo(function QrCode({ text }: { readonly text: string }): ReactNode {
  const { data: rows, size } = encode(text, { ecc: 'M', border: 4 })
  const modules = rows.flatMap((row, y) => row.map((dark, x) => (dark ? `M${x} ${y}h1v1h-1z` : '')))
  return (
    <svg
      className="qr-code"
      role="img"
      aria-label="QR code of the invite link"
      viewBox={`0 0 ${size} ${size}`}
      shapeRendering="crispEdges"
    >
      <path d={modules.join('')} />
    </svg>
  )
})
