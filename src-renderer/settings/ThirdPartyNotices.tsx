import { useState, type ReactNode } from 'react'

const FILE = 'THIRD-PARTY-NOTICES.txt'

async function readNotices(): Promise<string> {
  const response = await fetch(FILE).catch(() => null)
  // A server may answer for a missing file with the page itself.
  return response?.ok && response.headers.get('content-type')?.startsWith('text/plain')
    ? response.text()
    : `${FILE} could not be loaded. It lies beside the page in every build. Close this and try again.`
}

/** Read only when it is opened. */
export function ThirdPartyNotices(): ReactNode {
  const [text, setText] = useState('Loading…')
  return (
    <details
      onToggle={({ currentTarget }) => currentTarget.open && void readNotices().then(setText)}
    >
      <summary>Other software and its licences</summary>
      <pre data-testid="third-party-notices">{text}</pre>
    </details>
  )
}
