import { ARRIVING, DEAD, STORED, type Token, type Wme } from './elements'

/** Takes a fact out of every index, and removes all that was built on it. */
export function withdraw(wme: Wme): void {
  for (let entry = wme.entries; entry !== null; entry = entry.sibling) entry.index?.remove(entry)
  wme.entries = null
  while (wme.tokens !== null) discard(wme.tokens)
}

/** Removes a token and everything that was built on it. */
export function discard(token: Token): void {
  const { parent, nextSibling, previousSibling } = token
  if (previousSibling !== null) previousSibling.nextSibling = nextSibling
  else if (parent !== null) parent.firstChild = nextSibling
  if (nextSibling !== null) nextSibling.previousSibling = previousSibling
  dismantle(token)
}

// Recurses only as deep as a rule is long: derived facts are withdrawn from a work list.
export function discardChildren(token: Token): void {
  let child = token.firstChild
  token.firstChild = null
  while (child !== null) {
    const following: Token | null = child.nextSibling
    dismantle(child)
    child = following
  }
}

function dismantle(token: Token): void {
  const { phase, wme, nextOfWme, previousOfWme } = token
  token.phase = DEAD
  token.nextSibling = token.previousSibling = null
  if (wme !== null && !wme.shared) {
    if (previousOfWme === null) wme.tokens = nextOfWme
    else previousOfWme.nextOfWme = nextOfWme
    if (nextOfWme !== null) nextOfWme.previousOfWme = previousOfWme
    token.nextOfWme = token.previousOfWme = null
  }
  if (token.firstChild !== null) discardChildren(token)
  for (let entry = token.entries; entry !== null; entry = entry.sibling) entry.index?.remove(entry)
  if (phase !== ARRIVING) token.memory.release(token, phase === STORED)
}
