import { untrack } from 'svelte'
import { SvelteMap, SvelteSet } from 'svelte/reactivity'
import { LAIR, type Id } from '../../../shared/basics'
import { isOut, type GmUpdate, type GmView, type LogLine, type Row } from '../../../shared/views/gm'
import { attempt, listen } from './ipc.svelte'

const LOG_LINES = 150

/** Each key is its own signal, and each row too, so a change redraws only what shows it. */
class View implements GmView {
  /** "none" when no campaign is open. */
  campaign = $state<'opening' | 'open' | 'none'>('opening')
  /** Goes up with every step, undo and redo, and `opened` with every campaign. */
  revision = $state(0)
  opened = $state(0)

  setup = $state.raw<GmView['setup']>({
    name: '',
    edition: '2014',
    rolls: 'characters',
    systems: [],
    switches: [],
    presets: [],
    conditions: [],
    skills: {},
    damageTypes: [],
    immunities: [],
    hazards: [],
  })
  session = $state(1)
  clock = $state(0)
  turn = $state.raw<GmView['turn']>({ name: '', round: 0, active: null, next: null })
  order = $state.raw<GmView['order']>([])
  offstage = $state.raw<GmView['offstage']>([])
  paused = $state.raw<GmView['paused']>([])
  focus = $state.raw<GmView['focus']>(null)
  block = $state.raw<GmView['block']>(null)
  cards = $state.raw<GmView['cards']>([])
  coming = $state.raw<GmView['coming']>([])
  schedule = $state.raw<GmView['schedule']>({ calendar: null, events: [], tables: [], encounters: [] })
  boards = $state.raw<GmView['boards']>([])
  remedies = $state.raw<GmView['remedies']>([])
  zones = $state.raw<GmView['zones']>([])
  maps = $state.raw<GmView['maps']>([])
  map = $state.raw<GmView['map']>(null)
  mapWalls = $state.raw<GmView['mapWalls']>([])
  mapRevealed = $state.raw<GmView['mapRevealed']>('')
  mapZones = $state.raw<GmView['mapZones']>([])
  mapTokens = $state.raw<GmView['mapTokens']>([])
  mapAuras = $state.raw<GmView['mapAuras']>([])
  mapPlans = $state.raw<GmView['mapPlans']>([])
  geiger = $state.raw<GmView['geiger']>(null)
  skip = $state.raw<GmView['skip']>(null)
  digest = $state.raw<GmView['digest']>(null)
  history = $state.raw<GmView['history']>({ canUndo: false, canRedo: false })
  log = $state.raw<LogLine[]>([])
  /** Holds whoever acts. A line asks it, so a new turn redraws two lines and not all. */
  readonly acting = new SvelteSet<Id>()
  /** Goes up when a creature's place among the lines may have changed. */
  seating = $state(0)
  readonly rows = new SvelteMap<Id, Row>()
}

export const view = new View()

/** All that decides which line of the order a creature is on. */
const seatOf = (row?: Row) => row && [isOut(row), row.kind, row.group, !!row.segments?.length].join()

function isFallen(id: Id): boolean {
  const row = view.rows.get(id)
  return !!row && isOut(row)
}

function applyUpdate({ reset, stepped, view: changed, rows, goneRows, log }: GmUpdate): void {
  if (reset) {
    view.rows.clear()
    view.log = []
    view.campaign = 'open'
    view.opened++
  }
  const acted = view.turn.active ?? ''
  const acts = (changed.turn ?? view.turn).active ?? ''
  // A monster that dropped on its own turn loses its line once the turn passes.
  const passesFallen = acted !== acts && [acted, acts].some(isFallen)
  const reseated = rows.some((row) => seatOf(row) !== seatOf(view.rows.get(row.id)))
  if (passesFallen || reseated || goneRows.length > 0) view.seating++
  if (acted !== acts) view.acting.delete(acted)
  view.acting.add(acts)
  Object.assign(view, changed)
  for (const row of rows) view.rows.set(row.id, row)
  for (const id of goneRows) view.rows.delete(id)
  if (log) view.log = (log.replace ? log.lines : [...view.log, ...log.lines]).slice(-LOG_LINES)
  if (stepped) view.revision++
}

export async function openView(): Promise<void> {
  // An update can come in the answer to an effect's request, which must not come to depend on it.
  listen('view', (json) => untrack(() => applyUpdate(JSON.parse(json))))
  await attempt('view.open', {})
  if (view.campaign === 'opening') view.campaign = 'none'
}

export const rowsOf = (ids: readonly Id[]): Row[] => ids.flatMap((id) => view.rows.get(id) ?? [])
/** Everyone at the table, in order. */
export const tableRows = (): Row[] => rowsOf(view.order.map(({ id }) => id))
/** The characters who are here and alive. */
export const partyRows = (): Row[] =>
  tableRows().filter((row) => row.kind === 'pc' && !row.absent && row.standing !== 'dead')
export const nameOf = (id: Id): string => (id === LAIR ? 'Lair' : (view.rows.get(id)?.name ?? ''))
