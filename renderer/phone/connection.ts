// A device's line to the app, which mends itself. Plain http is no secure context, so nothing here may need one.
import {
  PASS_COOKIE,
  PING_MS,
  SILENCE_MS,
  SOCKET_PATH,
  TOKEN_KEY,
  type FromDevice,
  type ToDevice,
} from '../../shared/phone/wire'
import type { Result } from '../../shared/requests'

/** In `sessionStorage`, so that a reload before the GM accepts does not ask for it again. */
const CODE_KEY = 'leadscreen.code'
const RETRY_MS = { first: 250, longest: 4000 }
const OPENING_MS = 6000
/** A socket that died while the phone slept says nothing, so on waking it has this long to answer. */
const WAKING_MS = 1500
/** Past this the table has moved on, and a request is not sent again. */
const PATIENCE_MS = 30_000

const OFFLINE = 'Not sent: this phone is not connected.'
const UNANSWERED = 'No answer came. Ask the GM whether it arrived.'

export interface Listener<Update> {
  message(message: ToDevice<Update>): void
  /** The line is down, and is being tried again. The next message says that it is back. */
  lost(): void
}

interface Unanswered {
  message: FromDevice
  since: number
  settle(result: Result<unknown>): void
}

const randomId = () =>
  Array.from(crypto.getRandomValues(new Uint8Array(12)), (byte) => byte.toString(16).padStart(2, '0')).join('')

export class Connection<Update> {
  #socket: WebSocket | undefined
  #sitting: string | undefined
  #locked = false
  #retryMs = RETRY_MS.first
  /** Gives up on the socket, or without one opens the next. */
  #timer: ReturnType<typeof setTimeout> | undefined
  readonly #unanswered = new Map<string, Unanswered>()

  constructor(private readonly listener: Listener<Update>) {
    setInterval(() => this.send({ type: 'ping' }), PING_MS)
    document.addEventListener('visibilitychange', () => document.hidden || this.#wake())
    addEventListener('online', () => this.#wake())
    // Scanning the code again, with the page open, changes only the fragment.
    addEventListener('hashchange', () => this.join(location.hash.slice(1)))
    // Each scan opens another tab. When the GM accepts one, the others follow it.
    addEventListener('storage', ({ key, newValue }) => key === TOKEN_KEY && newValue && this.join(''))
    this.join(location.hash.slice(1))
  }

  /** The GM has accepted this device before. */
  get isKnown(): boolean {
    return localStorage.getItem(TOKEN_KEY) !== null
  }

  /** Connects afresh. With no code it goes by what it has kept. */
  join(code: string): void {
    if (code) sessionStorage.setItem(CODE_KEY, code)
    history.replaceState(null, '', location.pathname)
    this.#locked = false
    this.#open()
  }

  /** Nothing is queued: with no line, the message is dropped. */
  send(message: FromDevice): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message))
  }

  /** If the line drops before the answer, it is asked again under the same id, so it is done at most once. */
  ask(name: string, input: unknown): Promise<Result<unknown>> {
    if (!this.#sitting) return Promise.resolve({ ok: false, error: OFFLINE })
    const id = randomId()
    const message: FromDevice = { type: 'ask', id, sitting: this.#sitting, name, input }
    return new Promise((settle) => {
      this.#unanswered.set(id, { message, since: Date.now(), settle })
      setTimeout(() => this.#settle(id, { ok: false, error: UNANSWERED }), PATIENCE_MS)
      this.send(message)
    })
  }

  #settle(id: string, result: Result<unknown>): void {
    this.#unanswered.get(id)?.settle(result)
    this.#unanswered.delete(id)
  }

  #after(ms: number, then: () => void): void {
    clearTimeout(this.#timer)
    this.#timer = setTimeout(then, ms)
  }

  #open(): void {
    this.#close()
    const socket = (this.#socket = new WebSocket(`ws://${location.host}${SOCKET_PATH}`))
    socket.onopen = () =>
      this.send({
        type: 'hello',
        token: localStorage.getItem(TOKEN_KEY) ?? undefined,
        code: sessionStorage.getItem(CODE_KEY) ?? undefined,
      })
    socket.onmessage = ({ data }: MessageEvent<string>) => this.#take(JSON.parse(data))
    socket.onclose = () => this.#lose()
    this.#after(OPENING_MS, () => this.#lose())
  }

  #close(): void {
    clearTimeout(this.#timer)
    this.#sitting = undefined
    if (!this.#socket) return
    this.#socket.onopen = this.#socket.onmessage = this.#socket.onclose = null
    this.#socket.close()
    this.#socket = undefined
  }

  #lose(): void {
    this.#close()
    this.listener.lost()
    this.#after(this.#retryMs, () => this.#open())
    this.#retryMs = Math.min(2 * this.#retryMs, RETRY_MS.longest)
  }

  #wake(): void {
    if (this.#locked) return
    this.#retryMs = RETRY_MS.first
    if (this.#socket?.readyState !== WebSocket.OPEN) return this.#open()
    this.send({ type: 'ping' })
    this.#after(WAKING_MS, () => this.#lose())
  }

  #take(message: ToDevice<Update>): void {
    this.#after(SILENCE_MS, () => this.#lose())
    // Not at the first message: a line that drops each time it is sent the view must back off too.
    if (message.type === 'pong') this.#retryMs = RETRY_MS.first
    if (message.type === 'answer') this.#settle(message.id, message.result)
    if (message.type === 'choose' || message.type === 'waiting') this.#sitting = undefined
    if (message.type === 'seated') this.#sit(message)
    if (message.type === 'locked') {
      this.#locked = true
      this.#close()
      sessionStorage.removeItem(CODE_KEY)
      if (message.why === 'out') localStorage.removeItem(TOKEN_KEY)
    }
    this.listener.message(message)
  }

  #sit({ token, pass, sitting }: Extract<ToDevice, { type: 'seated' }>): void {
    if (token) localStorage.setItem(TOKEN_KEY, token)
    sessionStorage.removeItem(CODE_KEY)
    document.cookie = `${PASS_COOKIE}=${pass}; path=/images; SameSite=Strict`
    this.#sitting = sitting
    // By the clock, since timers stand still while a phone sleeps.
    for (const [id, { message, since }] of this.#unanswered)
      if (Date.now() - since < PATIENCE_MS) this.send(message)
      else this.#settle(id, { ok: false, error: UNANSWERED })
  }
}
