/** The FEN's full-move number: the second plain number, wherever variants put their fields. */
export function firstMoveNumber(startFen: string): number {
  const counters = startFen.split(' ').filter((field) => /^\d+$/.test(field))
  return Math.max(1, Number(counters[1] ?? 1))
}
