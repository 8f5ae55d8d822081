// Remembers what the GM window has been sent, so that each update holds only what changed.
import type { Id } from '../../../shared/basics'
import { swapped, type GmUpdate, type GmView, type Row } from '../../../shared/views/gm'
import { everyone } from '../../core/creatures/roster'
import type { Library, World } from '../../core/engine/game'
import type { Campaign, Creature, GameEvent } from '../../core/engine/state'
import { retractedBy } from '../story'
import { logOf } from './log'
import { creatureParts, tableParts, type Part, type Parts } from './parts'
import { rowOf } from './rows'
import { turnOf } from './scene'

type Key = keyof GmView

interface Made {
  sources: unknown[]
  json: string
}

export interface Watched {
  readonly world: World
  readonly library: Library
  readonly history: GmView['history']
  events(): readonly GameEvent[]
}

/** The window keeps the newest lines only, and asks for a game session's whole log when it wants it. */
const LOG_EVENTS = 200

export class GmFeed {
  /** The creature that the GM has picked. Null follows initiative. */
  picked: Id | null = null
  private state: Campaign | undefined
  private readonly sent: Partial<Record<Key, Made>> = {}
  private shown: Id | undefined
  private spare: Id | undefined
  private readonly rows = new Map<Id, Row>()
  private logged = { session: 0, count: 0 }

  constructor(private readonly table: Watched) {}

  update({ ahead } = { ahead: false }): GmUpdate {
    const { world } = this.table
    const events = this.table.events()
    const update = {
      reset: !this.state,
      stepped: world.state !== this.state,
      swap: this.swapFor(this.focusIn(world)?.id),
      view: this.view(world, events, ahead),
      ...this.changedRows(world),
      log: this.log(world, events),
    }
    this.state = world.state
    return update
  }

  private focusIn({ state: { creatures, fight } }: World): Creature | undefined {
    return creatures[this.picked ?? ''] ?? creatures[fight.active ?? '']
  }

  private swapFor(id: Id | undefined): boolean {
    const swaps = id !== undefined && id === this.spare
    if (swaps) {
      this.spare = this.shown
      Object.assign(this.sent, swapped(this.sent))
    }
    this.shown = id
    return swaps
  }

  private view(world: World, events: readonly GameEvent[], ahead: boolean): Partial<GmView> {
    const { library, history } = this.table
    const { canUndo, canRedo } = history
    const focus = this.focusIn(world)
    const parts: Parts = {
      ...tableParts(world, events),
      ...creatureParts(focus, world, library),
      history: [[canUndo, canRedo], () => ({ canUndo, canRedo })],
    }
    if (ahead || !this.state) {
      const next = ahead ? world.state.creatures[turnOf(world).next ?? ''] : undefined
      const spare = next === focus ? undefined : next
      this.spare = spare?.id
      ;({ focus: parts.spareFocus, block: parts.spareBlock } = creatureParts(spare, world, library))
    }
    const view: Record<string, unknown> = {}
    for (const [key, [sources, make]] of Object.entries(parts) as [Key, Part][]) {
      const sent = this.sent[key]
      if (sent?.sources.every((source, place) => source === sources[place])) continue
      const value = make()
      const json = JSON.stringify(value)
      if (json !== sent?.json) view[key] = value
      this.sent[key] = { sources, json }
    }
    return view
  }

  private changedRows(world: World): Pick<GmUpdate, 'rows' | 'goneRows'> {
    const { creatures } = world.state
    const rows: Row[] = []
    for (const creature of everyone(world)) {
      const row = rowOf(creature, world)
      const last = this.rows.get(row.id)
      if (row === last) continue
      this.rows.set(row.id, row)
      if (JSON.stringify(row) !== JSON.stringify(last)) rows.push(row)
    }
    const goneRows = [...this.rows.keys()].filter((id) => !(id in creatures))
    for (const id of goneRows) this.rows.delete(id)
    return { rows, goneRows }
  }

  /** Every step is seen here, so a session that has fewer events than before has had an undo. */
  private log(world: World, events: readonly GameEvent[]): GmUpdate['log'] {
    const { session, count } = this.logged
    this.logged = { session: world.state.session, count: events.length }
    const added = events.slice(Math.max(count, events.length - LOG_EVENTS))
    const replace = session !== world.state.session || events.length < count || added.some(retractedBy)
    if (!replace && added.length === 0) return undefined
    return { replace, lines: logOf(replace ? events.slice(-LOG_EVENTS) : added, world, true) }
  }
}
