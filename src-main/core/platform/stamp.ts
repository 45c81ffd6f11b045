/** Stands for a text where there is no time of writing to go by. */
export function stampOf(text: string): string {
  let hash = 0
  for (let i = 0; i < text.length; i++) hash = (Math.imul(hash, 31) + text.charCodeAt(i)) | 0
  return `${text.length} ${hash}`
}
