import { compare, compareLists, type Json } from './values'

/** Up to here, moving elements costs less than the built-in sort's calls to a comparator. */
const SHORT = 64

/** Where a value belongs in a sorted list: before any that equal it. */
export function placeIn(sorted: readonly Json[], value: Json): number {
  let low = 0
  for (let high = sorted.length; low < high;) {
    const middle = (low + high) >> 1
    if (compare(sorted[middle] as Json, value) < 0) low = middle + 1
    else high = middle
  }
  return low
}

/** Sorts in place. */
export function sortRows(rows: Json[][]): Json[][] {
  if (rows.length > SHORT) return rows.sort(compareLists)
  for (let i = 1; i < rows.length; i++) {
    const row = rows[i] as Json[]
    let low = 0
    for (let high = i; low < high;) {
      const middle = (low + high) >> 1
      if (compareLists(rows[middle] as Json[], row) < 0) low = middle + 1
      else high = middle
    }
    for (let j = i; j > low; j--) rows[j] = rows[j - 1] as Json[]
    rows[low] = row
  }
  return rows
}
