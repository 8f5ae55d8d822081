// Remembers what the GM window has been sent, so that each update holds only what changed.
import type { Id } from '../../../shared/basics'
import type { GmUpdate, GmView, Row } from '../../../shared/views/gm'
import { everyone } from '../../core/creatures/roster'
import type { Library, World } from '../../core/engine/game'
import type { Campaign, GameEvent } from '../../core/engine/state'
import { retractedBy } from '../story'
import { logOf } from './log'
import { campaignParts, creatureParts, type ViewPart } from './parts'
import { rowOf } from './rows'

interface Watched {
  readonly world: World
  readonly library: Library
  readonly history: Omit<GmView['history'], 'actor'>
  events(): readonly GameEvent[]
}

/** The window keeps the newest lines only, and asks for a game session's whole log when it wants it. */
const LOG_EVENTS = 200

export class GmFeed {
  /** The creature that the GM has picked. Null follows initiative. */
  picked: Id | null = null
  private state: Campaign | undefined
  private readonly parts = new Map<string, { sources: unknown[]; json: string }>()
  private readonly rows = new Map<Id, { row: Row; json: string }>()
  private logged = { session: 0, count: 0 }

  constructor(private readonly table: Watched) {}

  /** A `GmUpdate` as JSON, put together from the texts that were made to compare its parts. */
  update(): string {
    const { world } = this.table
    const events = this.table.events()
    const isRenamed = everyone(world).some(({ id, name }) => name !== (this.rows.get(id)?.row.name ?? name))
    const rest: Omit<GmUpdate, 'view' | 'rows'> = {
      reset: !this.state,
      stepped: world.state !== this.state,
      goneRows: this.goneRows(world),
      log: this.log(world, events, isRenamed),
    }
    const parts = this.changedParts(world, events).join()
    const rows = this.changedRows(world).join()
    this.state = world.state
    return `{"view":{${parts}},"rows":[${rows}],${JSON.stringify(rest).slice(1)}`
  }

  private changedParts(world: World, events: readonly GameEvent[]): string[] {
    const { creatures, fight } = world.state
    const { canUndo, canRedo } = this.table.history
    const focus = creatures[this.picked ?? ''] ?? creatures[fight.active ?? '']
    const actor = creatures[world.state.actor ?? '']?.name
    const parts: Record<string, ViewPart> = {
      ...campaignParts(world, events),
      ...creatureParts(focus, world, this.table.library),
      history: [[canUndo, canRedo, actor], () => ({ canUndo, canRedo, actor })],
    }
    return Object.entries(parts).flatMap(([key, [sources, make]]) => {
      const sent = this.parts.get(key)
      if (sent?.sources.every((source, place) => source === sources[place])) return []
      const json = JSON.stringify(make() ?? null)
      this.parts.set(key, { sources, json })
      return json === sent?.json ? [] : `"${key}":${json}`
    })
  }

  private changedRows(world: World): string[] {
    return everyone(world).flatMap((creature) => {
      const row = rowOf(creature, world)
      const sent = this.rows.get(row.id)
      if (row === sent?.row) return []
      const json = JSON.stringify(row)
      this.rows.set(row.id, { row, json })
      return json === sent?.json ? [] : json
    })
  }

  private goneRows({ state }: World): Id[] {
    const gone = [...this.rows.keys()].filter((id) => !(id in state.creatures))
    for (const id of gone) this.rows.delete(id)
    return gone
  }

  /** Every step is seen here, so a session that has fewer events than before has had an undo. */
  private log(world: World, events: readonly GameEvent[], isRenamed: boolean): GmUpdate['log'] {
    const { session, count } = this.logged
    this.logged = { session: world.state.session, count: events.length }
    const added = events.slice(Math.max(count, events.length - LOG_EVENTS))
    const replace = isRenamed || session !== world.state.session || events.length < count || added.some(retractedBy)
    if (!replace && added.length === 0) return undefined
    return { replace, lines: logOf(replace ? events.slice(-LOG_EVENTS) : added, world, true) }
  }
}
