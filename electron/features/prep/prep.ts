import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { StatBlock } from '../../../shared/statblock'
import type { Encounter, EncounterRow, EncounterZone } from '../../../shared/views/prep'
import type { Game, Library, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { Rule } from '../../core/engine/rule'
import type { Campaign } from '../../core/engine/state'

export const prep = new Rule({ id: 'prep', name: 'Prep', about: '', always: true })

/** An encounter that has been put at the table. */
export interface Staged {
  /** The waves that have come. */
  waves: Id[]
  creatures: Id[]
  /** The creatures that each row brought, in its order. */
  rows: Record<Id, Id[]>
}

interface Prepared {
  encounters: Record<Id, Encounter>
  /** Copies of the encounters' stat blocks, by bestiary id, so that a campaign is whole by itself. */
  blocks: Record<string, StatBlock>
  /** By fight, and then by encounter. */
  staged: Record<Id, Record<Id, Staged>>
  campaignNotes: string
  sessionNotes: Record<number, string>
  recaps: Record<number, string>
}

export const prepared = prep.records<Prepared>(() => ({
  encounters: {},
  blocks: {},
  staged: {},
  campaignNotes: '',
  sessionNotes: {},
  recaps: {},
}))

const GONE = 'That encounter no longer exists.'

export const encounterOf = (world: World, id: Id): Encounter =>
  readDraft(prepared.of(world).encounters[id]) ?? refuse(GONE)

export const editEncounter = (game: Game, id: Id): Encounter => prepared.edit(game).encounters[id] ?? refuse(GONE)

/** Prep shares its undo with play, so each change says what it was to. */
export const changed = prep.event<string>('changed', { gm: (what) => `A change to ${what}`, unlogged: true })

/** The bestiary's present version, so that a correction reaches every encounter; or else the campaign's copy. */
export const monsterOf = (world: World, library: Library, id: string): StatBlock =>
  library.block(id) ?? readDraft(prepared.of(world).blocks[id]) ?? refuse('That monster is no longer in the bestiary.')

/** A CR for each foe that has one. */
export const ratingsOf = (world: World, library: Library, rows: readonly EncounterRow[]): number[] =>
  rows.flatMap(({ block, ally, hp }) => {
    const { cr } = monsterOf(world, library, block)
    return ally || cr === null ? [] : hp.map(() => cr)
  })

export function zoneAsItRuns(world: World, zone: EncounterZone): EncounterZone {
  const lent = zone.borrowed ? readDraft(world.state.zones[zone.id]) : undefined
  return { ...zone, ...lent, borrowed: lent !== undefined }
}

/** Brings a draft's copies up to the bestiary's present versions. */
export function recopyMonsters(state: Campaign, library: Library): void {
  for (const [id, copy] of Object.entries(readDraft(prepared.of({ state }).blocks))) {
    const text = JSON.stringify(library.block(id) ?? copy)
    if (text !== JSON.stringify(copy)) prepared.edit({ state }).blocks[id] = JSON.parse(text) as StatBlock
  }
}

export function stageEncounter(game: Game, encounter: Id, what: Staged): void {
  const { staged } = prepared.edit(game)
  const { id } = game.state.fight
  staged[id] = { ...readDraft(staged[id]), [encounter]: what }
}
