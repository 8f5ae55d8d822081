// A bad network between a phone and the app, on loopback.
import { once } from 'node:events'
import { connect, createServer, type AddressInfo, type Socket } from 'node:net'

export class Network {
  /** Added in each direction. */
  delayMs = 0
  /** What is lost without a word, as when a phone sleeps or leaves the room. */
  losing: 'nothing' | 'answers' | 'everything' = 'nothing'
  private readonly sockets = new Set<Socket>()
  private readonly server = createServer((phone) => {
    const app = connect(this.appPort, '127.0.0.1')
    this.carry(phone, app, () => this.losing === 'everything')
    this.carry(app, phone, () => this.losing !== 'nothing')
  })

  constructor(private readonly appPort: number) {}

  async listen(): Promise<number> {
    await once(this.server.listen(0, '127.0.0.1'), 'listening')
    return (this.server.address() as AddressInfo).port
  }

  private carry(from: Socket, to: Socket, isLost: () => boolean): void {
    this.sockets.add(from)
    from.on('data', (bytes) => isLost() || setTimeout(() => to.write(bytes), this.delayMs))
    from.on('error', () => to.destroy())
    from.on('close', () => {
      this.sockets.delete(from)
      setTimeout(() => to.destroy(), this.delayMs)
    })
  }

  /** Ends every connection that is open. New ones are still taken. */
  cut(): void {
    for (const socket of this.sockets) socket.destroy()
  }

  close(): void {
    this.server.close()
    this.cut()
  }
}
