/** The workloads' inputs, shared by all three engines. See "Performance" in ../README.md. */

function draws(seed) {
  let state = seed
  return (n) => (state = (state * 48271) % 2147483647) % n
}

const range = (length) => Array.from({ length }, (_, i) => i)

export function guests(count) {
  const draw = draws(1)
  return range(count).flatMap((i) => {
    const without = draw(4)
    const hobbies = [1, 2, 3].filter((hobby) => hobby !== without)
    return hobbies.map((hobby) => ({ name: i + 1, sex: i % 2 ? 'f' : 'm', hobby }))
  })
}

export function edges(nodes, count, acyclic) {
  const draw = draws(2)
  const found = new Map()
  while (found.size < count) {
    const ends = [draw(nodes), draw(nodes)]
    const [from, to] = acyclic ? ends.sort((a, b) => a - b) : ends
    if (from !== to) found.set(`${from} ${to}`, { from, to })
  }
  return [...found.values()]
}

export function entities(count) {
  const draw = draws(3)
  return range(count).map(() => ({
    x: draw(1000),
    y: draw(1000),
    vx: draw(7) - 3,
    vy: draw(7) - 3,
  }))
}

/** For each tick, the 100 entities whose hit points change. */
export function wounded(count, ticks) {
  const draw = draws(4)
  return range(ticks).map(() => {
    const first = draw(count)
    return range(100).map((i) => (first + i) % count)
  })
}

function junction(i) {
  if (i === 6) return { lines: [6, 7, 8], labellings: ['+++', '---', 'fb-', '-fb', 'b-f'] }
  if (i % 2) return { lines: [(i + 5) % 6, i], labellings: ['ff', 'bb', 'f-', '-f', '+b', 'b+'] }
  return { lines: [(i + 5) % 6, i, 6 + i / 2], labellings: ['ff+', '--+', '++-'] }
}

export function cubes(count) {
  const draw = draws(5)
  const drawing = { candidates: [], uses: [], links: [] }
  for (const cube of range(count)) {
    const pinned = draw(3)
    const ends = range(9).map(() => [])
    for (const i of range(7)) {
      const { lines, labellings } = junction(i)
      for (const line of lines) ends[line].push(7 * cube + i)
      for (const labels of i === 0 && pinned < 2 ? [labellings[pinned]] : labellings) {
        const candidate = drawing.candidates.push(drawing.candidates.length) - 1
        lines.forEach((line, at) => {
          drawing.uses.push({
            candidate,
            junction: 7 * cube + i,
            line: 9 * cube + line,
            label: labels[at],
          })
        })
      }
    }
    ends.forEach(([p, q], n) => {
      drawing.links.push(
        { line: 9 * cube + n, from: p, to: q },
        { line: 9 * cube + n, from: q, to: p },
      )
    })
  }
  return drawing
}
