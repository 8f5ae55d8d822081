import type { Duplex } from 'node:stream'
import type { WebSocket } from 'ws'
import { SILENCE_MS, type FromDevice, type ToDevice } from '../../shared/phone/wire'
import { Allowance, LIMITS } from './limits'
import { readMessage } from './messages'

export interface LinkListener {
  heard(message: FromDevice): void
  closed(): void
}

/** One device's socket. It is dropped if it floods, falls silent, stops reading, or sends what is not a message. */
export class Link {
  listener: LinkListener | undefined
  private readonly messages = new Allowance(LIMITS.messages)
  private readonly bytes = new Allowance(LIMITS.bytes)
  private deadline = setTimeout(() => this.drop(), LIMITS.greetingMs)
  private greeted = false

  constructor(
    private readonly socket: WebSocket,
    stream: Duplex,
    readonly address: string,
  ) {
    // Bytes are counted too, since control frames and fragments are no messages.
    stream.on('data', (chunk: Buffer) => this.bytes.spend(chunk.length) || this.drop())
    socket.on('message', (data, isBinary) => this.receive(isBinary ? '' : String(data)))
    socket.on('error', () => this.drop())
    socket.on('close', () => this.finish())
  }

  get isOpen(): boolean {
    return this.socket.readyState === this.socket.OPEN
  }

  send(message: ToDevice): void {
    this.sendJson(JSON.stringify(message))
  }

  /** For a message that many are sent. `sent` is called once the system has taken all of it. */
  sendJson(json: string | Buffer, sent?: () => void): void {
    if (!this.isOpen) return
    if (this.socket.bufferedAmount > LIMITS.unreadBytes) return this.drop()
    this.socket.send(json, { binary: false }, sent)
  }

  /** Nothing more is heard or sent, whether or not the device agrees to close. */
  end(last: ToDevice): void {
    this.send(last)
    this.socket.close()
    this.dropAfter(LIMITS.greetingMs)
  }

  drop(): void {
    this.socket.terminate()
  }

  private receive(text: string): void {
    if (!this.isOpen) return
    const message = this.messages.spend() ? readMessage(text) : undefined
    const inTurn = (message?.type === 'hello') !== this.greeted
    if (!message || !inTurn) return this.drop()
    this.greeted = true
    this.dropAfter(SILENCE_MS)
    if (message.type === 'ping') this.send({ type: 'pong' })
    else this.listener?.heard(message)
  }

  private dropAfter(milliseconds: number): void {
    clearTimeout(this.deadline)
    this.deadline = setTimeout(() => this.drop(), milliseconds)
  }

  private finish(): void {
    clearTimeout(this.deadline)
    this.listener?.closed()
  }
}
