import { createHash } from 'node:crypto'

const sortedKeys = (_: string, value: unknown): unknown =>
  typeof value === 'object' && value !== null && !Array.isArray(value)
    ? Object.fromEntries(Object.entries(value).sort(([a], [b]) => (a < b ? -1 : 1)))
    : value

/** Names some JSON by its content, however its file was laid out. */
export const digestOf = (json: unknown): string =>
  createHash('sha256').update(JSON.stringify(json, sortedKeys)).digest('hex').slice(0, 16)
