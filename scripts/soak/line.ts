// One connection of a phone, on a real socket.
import { once } from 'node:events'
import { WebSocket } from 'ws'
import { PING_MS, SOCKET_PATH, type FromDevice, type ToDevice } from '../../shared/phone/wire'
import { NO_PARTS, type PhoneParts, type PhoneUpdate } from '../../shared/views/phone'

type Message = ToDevice<PhoneUpdate>
type Standing = Extract<Message, { type: 'locked' | 'choose' | 'waiting' | 'seated' }>

const PATIENCE_MS = 20_000

export class Line {
  standing: Standing | undefined
  parts: PhoneParts = NO_PARTS
  private readonly socket: WebSocket

  private constructor(port: string) {
    const host = `127.0.0.1:${port}`
    this.socket = new WebSocket(`ws://${host}${SOCKET_PATH}`, { origin: `http://${host}` })
    const pings = setInterval(() => this.send({ type: 'ping' }), PING_MS).unref()
    this.socket.on('message', (data) => this.take(JSON.parse(String(data))))
    this.socket.on('close', () => clearInterval(pings))
    // A kill resets the connection, which then closes.
    this.socket.on('error', () => {})
  }

  static async open(port: string, secrets: { token?: string; code?: string }): Promise<Line> {
    const line = new Line(port)
    await once(line.socket, 'open')
    await line.exchange({ type: 'hello', ...secrets }, () => line.standing !== undefined)
    return line
  }

  /** Gives the first message from now on that is wanted, and fails if the line closes before it. */
  next(isWanted: (message: Message) => boolean): Promise<Message> {
    return new Promise((heard, failed) => {
      const timer = setTimeout(() => failed(new Error('The phone was not answered.')), PATIENCE_MS).unref()
      const closed = () => failed(new Error('The phone’s line closed.'))
      const hear = (data: unknown) => {
        const message: Message = JSON.parse(String(data))
        if (!isWanted(message)) return
        clearTimeout(timer)
        this.socket.off('message', hear).off('close', closed)
        heard(message)
      }
      this.socket.on('message', hear).on('close', closed)
    })
  }

  exchange(message: FromDevice, isWanted: (message: Message) => boolean): Promise<Message> {
    this.send(message)
    return this.next(isWanted)
  }

  /** Waits for all that has been sent to it so far. */
  async catchUp(): Promise<void> {
    await this.exchange({ type: 'ping' }, ({ type }) => type === 'pong')
  }

  private send(message: FromDevice): void {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.send(JSON.stringify(message))
  }

  private take(message: Message): void {
    if (message.type === 'view') this.parts = { ...this.parts, ...message.update }
    else if (message.type !== 'screen' && message.type !== 'answer' && message.type !== 'pong') {
      this.standing = message
      this.parts = NO_PARTS
    }
  }
}
