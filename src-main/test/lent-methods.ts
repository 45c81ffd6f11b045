// Node 20 lacks these while it builds a snapshot, and puts them in when it loads one.
const lent = Object.entries({
  toSorted(order) {
    return [...this].sort(order)
  },
  toReversed() {
    return [...this].reverse()
  },
}).filter(([name]) => !Array.prototype[name])

for (const [name, method] of lent) Array.prototype[name] = method

export function takeBackMethods() {
  for (const [name] of lent) Reflect.deleteProperty(Array.prototype, name)
}
