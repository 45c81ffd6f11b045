import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

/** A TCP proxy between two loopback ports, which a test can cut like a cable, or silence. */
export class CuttableLink {
  private readonly sockets = new Set<Socket>()
  private isCut = false
  private isSilent = false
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

  /** As when Wi-Fi is lost: nothing arrives, and neither end is told. */
  silence(): void {
    this.isSilent = true
    for (const socket of this.sockets) socket.pause()
  }

  mend(): void {
    this.isCut = this.isSilent = false
    for (const socket of this.sockets) socket.resume()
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
    from.on('data', (chunk) => to.write(chunk))
    from.on('end', () => to.end())
    if (this.isSilent) from.pause()
    from.on('error', () => to.destroy())
    from.on('close', () => this.sockets.delete(from))
  }
}
