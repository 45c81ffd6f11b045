interface Node {
  readonly id: number
  readonly parent: number | null
}

export interface Placed<Item> {
  readonly node: Item
  readonly row: number
  readonly lane: number
  readonly parent: Placed<Item> | null
}

/**
 * A row to a node, so that labels never collide. A node's last child stays in its lane and the
 * others branch off, so a long chain runs straight down and the picture stays narrow.
 */
export function layOut<Item extends Node>(nodes: readonly Item[]): Placed<Item>[] {
  const rows: Placed<Item>[] = []
  function placeChildren(parent: Placed<Item> | null): void {
    const children = nodes.filter((node) => node.parent === (parent?.node.id ?? null))
    for (const node of children) {
      const lane = parent ? parent.lane + (node === children.at(-1) ? 0 : 1) : 0
      const placed = { node, row: rows.length, lane, parent }
      rows.push(placed)
      placeChildren(placed)
    }
  }
  placeChildren(null)
  return rows
}
