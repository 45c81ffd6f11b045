/**
 * A stamp is a short text that changes whenever a stored text does. This one is made from the
 * content.
 */
export function stampOf(text: string): string {
  let hash = 0
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0
  return `${text.length} ${hash}`
}
