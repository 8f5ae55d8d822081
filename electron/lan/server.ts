// The listening port, and all that is checked before a device is heard.
import { once } from 'node:events'
import { createServer, type IncomingMessage } from 'node:http'
import type { AddressInfo, Socket } from 'node:net'
import { WebSocketServer } from 'ws'
import { MESSAGE_BYTES, SILENCE_MS, SOCKET_PATH } from '../../shared/phone/wire'
import { LIMITS, perAddress } from './limits'
import { Link } from './link'
import { serve, type Site } from './pages'

export interface ServerOptions extends Site {
  address: string
  /** 0 for any that is free. */
  port: number
  /** A name that it answers to, besides its address. */
  host?: string
  linked(link: Link): void
  logError(doing: string, error: unknown): void
}

export interface Server {
  address: string
  port: number
  /** Some device has got through the network and the firewall. */
  readonly reached: boolean
  close(): Promise<void>
}

/** Adds the socket to those that are open, unless there are too many, or too many from its address. */
function admit(open: Set<Socket>, socket: Socket, most: number, mostPerAddress: number): boolean {
  const fromThere = [...open].filter(({ remoteAddress }) => remoteAddress === socket.remoteAddress)
  if (open.size >= most || fromThere.length >= mostPerAddress) return false
  open.add(socket.once('close', () => open.delete(socket)))
  return true
}

export async function listen(options: ServerOptions): Promise<Server> {
  const { address, host = address } = options
  const connections = new Set<Socket>()
  const upgraded = new Set<Socket>()
  const visits = perAddress(LIMITS.visits)
  const mayVisit = (socket: Socket) => visits(socket.remoteAddress ?? '').spend()
  let reached = false

  const http = createServer({
    headersTimeout: LIMITS.greetingMs,
    requestTimeout: LIMITS.greetingMs,
    connectionsCheckingInterval: 1000,
    noDelay: true,
  })
  http.timeout = SILENCE_MS
  // One message to a turn of the event loop, so that a burst never holds up the GM.
  const sockets = new WebSocketServer({ noServer: true, maxPayload: MESSAGE_BYTES, allowSynchronousEvents: false })

  await once(http.listen(options.port, address), 'listening')
  const { port } = http.address() as AddressInfo
  // A page that had its own name resolved to this address would send that name.
  const isForUs = ({ headers }: IncomingMessage) => [`${address}:${port}`, `${host}:${port}`].includes(headers.host!)

  http.on('error', (error) => options.logError('Serving phones', error))
  http.on('connection', (socket) => {
    const admitted = mayVisit(socket) && admit(connections, socket, LIMITS.connections, LIMITS.connectionsPerAddress)
    if (!admitted) socket.destroy()
  })
  http.on('request', (request, response) => {
    if (!mayVisit(request.socket)) return void request.socket.destroy()
    if (!isForUs(request) || request.method !== 'GET')
      return void response.writeHead(403, { connection: 'close' }).end()
    reached = true
    serve(options, request, response)
  })
  http.on('upgrade', (request, _stream, head) => {
    const { socket, url, headers } = request
    const fromOurPage = isForUs(request) && url === SOCKET_PATH && headers.origin === `http://${headers.host}`
    if (!fromOurPage || !admit(upgraded, socket, LIMITS.sockets, LIMITS.socketsPerAddress)) return void socket.destroy()
    reached = true
    sockets.handleUpgrade(request, socket, head, (ws) =>
      options.linked(new Link(ws, socket, socket.remoteAddress ?? '')),
    )
  })

  return {
    address,
    port,
    get reached() {
      return reached
    },
    async close() {
      const closed = once(http.close(), 'close')
      for (const socket of connections) socket.destroy()
      await closed
    },
  }
}
