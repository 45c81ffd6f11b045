import { useEffect, useRef, useState, type ReactNode } from 'react'
import { copyText } from '../bridge/clipboard'
import { inInputOrder } from '../bridge/input-queue'
import { VERBATIM } from '../ui/verbatim-input'
import { forgetMisreading, takeFen, useMisreading } from './sources'

/** Shows the position's FEN. One that is pasted is taken at once, and one that is typed on Enter or on leaving. */
export function FenField({ fen }: { readonly fen: string }): ReactNode {
  // Both hold for one position only.
  const [typed, setTyped] = useState<{ text: string; over: string } | null>(null)
  const [copied, setCopied] = useState<string | null>(null)
  if (typed && typed.over !== fen) setTyped(null)
  const text = typed?.text ?? fen

  const isMisread = useMisreading(({ misreading }) => misreading !== null)
  const [wasMisread, setWasMisread] = useState(isMisread)
  if (isMisread !== wasMisread) {
    setWasMisread(isMisread)
    if (!isMisread) setTyped(null)
  }

  const field = useRef<HTMLInputElement>(null)
  useEffect(() => {
    // On a phone the message has grown over it.
    if (isMisread) field.current?.scrollIntoView({ block: 'center' })
  }, [isMisread])

  const take = (given: string): void =>
    inInputOrder(async () => {
      if (given.trim() === '' || given === fen) forgetMisreading()
      else if (!(await takeFen(given))) return
      setTyped((now) => (now?.text === given ? null : now))
    })

  return (
    <div className="setup-line">
      <label htmlFor="setup-fen">FEN</label>
      <input
        {...VERBATIM}
        ref={field}
        id="setup-fen"
        className="field"
        maxLength={2000}
        autoCapitalize="none"
        enterKeyHint="done"
        value={text}
        onFocus={({ currentTarget }) => currentTarget.select()}
        onChange={(event) => {
          const { value } = event.currentTarget
          setTyped({ text: value, over: fen })
          if ((event.nativeEvent as InputEvent).inputType === 'insertFromPaste') take(value)
        }}
        onKeyDown={({ key }) => key === 'Enter' && take(text)}
        onBlur={() => typed && take(text)}
      />
      <button
        className="button"
        data-action="copy-setup-fen"
        aria-live="polite"
        onClick={() => void copyText(fen).then((isCopied) => setCopied(isCopied ? fen : null))}
      >
        {copied === fen ? 'Copied' : 'Copy'}
      </button>
    </div>
  )
}
