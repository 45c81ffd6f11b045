/** Gives whether the text was copied. A browser allows it only just after a click or a key. */
export async function copyText(text: string): Promise<boolean> {
  const { desktop } = window.paratype
  // The desktop's page has no permissions, so the main process copies for it.
  if (desktop) return desktop.copyText(text).then(() => true)
  // A plain-http page on a LAN has no `navigator.clipboard`.
  const supply = (event: ClipboardEvent): void => {
    event.clipboardData?.setData('text/plain', text)
    event.preventDefault()
  }
  document.addEventListener('copy', supply)
  const isCopied = document.execCommand('copy')
  document.removeEventListener('copy', supply)
  return isCopied
}
