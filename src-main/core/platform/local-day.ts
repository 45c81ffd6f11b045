/** The day on the player's own calendar, as in `2026-03-14`. */
export function localDay(isoTime: string): string {
  const time = new Date(isoTime)
  if (Number.isNaN(time.getTime())) return '????-??-??'
  const twoDigits = [time.getMonth() + 1, time.getDate()].map((n) => String(n).padStart(2, '0'))
  return [time.getFullYear(), ...twoDigits].join('-')
}
