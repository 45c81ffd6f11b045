import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

/** A TCP proxy between two loopback ports, which a test can cut like a cable. */
export class CuttableLink {
  private readonly sockets = new Set<Socket>()
  private isCut = false
  private readonly server = createServer((near) => this.admit(near))
  /** How many connections have been turned away while the link was cut. */
  refusals = 0

  constructor(private readonly targetPort: number) {}

  async listen(): Promise<number> {
    await once(this.server.listen(0, '127.0.0.1').unref(), 'listening')
    return (this.server.address() as AddressInfo).port
  }

  cut(): void {
    this.isCut = true
    for (const socket of this.sockets) socket.destroy()
  }

  mend(): void {
    this.isCut = false
  }

  close(): void {
    this.cut()
    this.server.close()
  }

  private admit(near: Socket): void {
    if (this.isCut) {
      this.refusals++
      return void near.destroy()
    }
    const far = connect(this.targetPort, '127.0.0.1')
    this.forward(near, far)
    this.forward(far, near)
  }

  private forward(from: Socket, to: Socket): void {
    this.sockets.add(from)
    from.pipe(to)
    from.on('error', () => to.destroy())
    from.on('close', () => this.sockets.delete(from))
  }
}
