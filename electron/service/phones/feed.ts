import { isSameJson } from '../../../shared/collections'
import { NO_PARTS, type PhoneParts, type PhoneUpdate, type PhoneView } from '../../../shared/views/phone'
import type { PlayerUpdate, PlayerView } from '../../../shared/views/player'
import { updateBetween } from '../../views/player/feed'

const PARTS = Object.keys(NO_PARTS) as (keyof PhoneParts)[]

const compared = new WeakMap<PlayerView, { before: PlayerView | undefined; update: PlayerUpdate }>()

/** Phones that keep up all go from the same view to the same next one, so the two are compared once. */
function tableUpdate(before: PlayerView | undefined, after: PlayerView): PlayerUpdate {
  if (before === after) return {}
  const known = compared.get(after)
  if (known && known.before === before) return known.update
  const update = updateBetween(before, after)
  compared.set(after, { before, update })
  return update
}

/** Remembers what one connection has been sent, so that each update holds only what changed. */
export class PhoneFeed {
  private sent: PhoneView | undefined

  constructor(private readonly view: () => PhoneView) {}

  /** Everything, for a phone that has just connected. Updates go on from here. */
  whole(): PhoneUpdate {
    this.sent = undefined
    return this.update() ?? {}
  }

  /** Undefined when nothing that this phone sees has changed. */
  update(): PhoneUpdate | undefined {
    const [before, after] = [this.sent, this.view()]
    this.sent = after
    const changed = PARTS.filter((part) => !before || !isSameJson(before[part], after[part]))
    const update: PhoneUpdate = Object.fromEntries(changed.map((part) => [part, after[part]]))
    const table = tableUpdate(before?.table, after.table)
    if (Object.keys(table).length > 0) update.table = table
    return Object.keys(update).length > 0 ? update : undefined
  }
}
