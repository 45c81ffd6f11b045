import { copySchema, MAX_COPY_LENGTH, PART_LENGTH, type Copy, type Pulse } from './messages'

type Payload = Omit<Pulse, 'waiting'>

/**
 * Carries copies each way for one meeting. A copy leaves out the moves that the one before it had,
 * and a long one goes a part at a time, so that a slow reader never fills the relay's queue.
 */
export class CopyStream {
  private sent: Pick<Copy, 'moves'> & { readonly rest: string } = { moves: [], rest: '' }
  private readonly outgoing: Payload[] = []
  private awaitsNext = false
  private incoming = ''
  private theirMoves: Copy['moves'] = []

  constructor(private readonly send: (payload: Payload) => void) {}

  /** Sends nothing if only the time has changed. */
  write({ moves, timeLeft, ...fields }: Copy): void {
    const { sent } = this
    const differs = sent.moves.findIndex(
      ({ uci, clockMs }, ply) => uci !== moves[ply]?.uci || clockMs !== moves[ply].clockMs,
    )
    const rest = JSON.stringify(fields)
    if (differs < 0 && moves.length === sent.moves.length && rest === sent.rest) return
    this.sent = { moves, rest }
    const from = differs < 0 ? sent.moves.length : differs
    const text = JSON.stringify({ ...fields, timeLeft, from, moves: moves.slice(from) })
    for (let start = 0; start < text.length; start += PART_LENGTH) {
      const end = start + PART_LENGTH
      this.outgoing.push({ part: text.slice(start, end), ...(end < text.length && { more: true }) })
    }
    this.drain()
  }

  /** Gives a copy once its last part is in. Throws if that cannot be read. */
  read({ part, more, next }: Payload): Copy | null {
    if (next) this.awaitsNext = false
    this.drain()
    if (part === undefined) return null
    this.incoming += part
    if (this.incoming.length > MAX_COPY_LENGTH) throw new Error('The copy is too long.')
    if (more) {
      this.send({ next: true })
      return null
    }
    const { from, moves, ...fields } = copySchema.parse(JSON.parse(this.incoming))
    if (from > this.theirMoves.length) throw new Error('The copy skips some moves.')
    this.incoming = ''
    this.theirMoves = copySchema.shape.moves.parse([...this.theirMoves.slice(0, from), ...moves])
    return { ...fields, moves: this.theirMoves }
  }

  private drain(): void {
    while (!this.awaitsNext && this.outgoing.length > 0) {
      const payload = this.outgoing.shift() as Payload
      this.awaitsNext = payload.more ?? false
      this.send(payload)
    }
  }
}
