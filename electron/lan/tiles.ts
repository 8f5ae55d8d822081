import type { ToDevice } from '../../shared/phone/wire'
import type { MapTile } from '../../shared/views/player'
import type { Link } from './link'

const printed = new WeakMap<MapTile, Buffer>()

function messageOf(tile: MapTile): Buffer {
  const message: ToDevice = { type: 'screen', update: { tiles: [tile] } }
  if (!printed.has(tile)) printed.set(tile, Buffer.from(JSON.stringify(message)))
  return printed.get(tile)!
}

/** Sends a map one tile at a time, as fast as the device reads, so that neither its view nor the GM waits behind it. */
export class TileSender {
  private readonly sent = new Map<string, MapTile>()
  private sending = false
  private stopped = false

  /** `wanted` is asked again before each tile, so that none goes out after the fog has come back over it. */
  constructor(
    private readonly link: Link,
    private readonly wanted: () => MapTile[],
  ) {}

  catchUp(): void {
    if (this.stopped) return
    const wanted = this.wanted()
    const ids = new Set(wanted.map(({ id }) => id))
    const withdrawn = [...this.sent.keys()].filter((id) => !ids.has(id))
    for (const id of withdrawn) this.sent.delete(id)
    if (withdrawn.length > 0) this.link.send({ type: 'screen', update: { withdrawn } })

    const missing = wanted.filter((tile) => this.sent.get(tile.id) !== tile)
    const next = missing.find(({ id }) => this.sent.has(id)) ?? missing[0]
    if (!next || this.sending) return
    this.sending = true
    this.sent.set(next.id, next)
    this.link.sendJson(messageOf(next), () =>
      setImmediate(() => {
        this.sending = false
        this.catchUp()
      }),
    )
  }

  stop(): void {
    this.stopped = true
  }
}
