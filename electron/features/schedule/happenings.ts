// What events, journeys and tables put before the GM.
import type { Id } from '../../../shared/basics'
import type { RollTable } from '../../../shared/commands/campaign'
import { refuse } from '../../../shared/refusal'
import type { Action, ListItem, Panel } from '../../../shared/views/panel'
import { carryOut } from '../../core/engine/engine'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { prepared } from '../prep/prep'
import { schedule, scheduled, type Happening, type Monsters } from './schedule'
import { rollOn } from './tables'

type Offered = Happening['offers'][Id]

export function postHappening(game: Game, key: string, title: string, lines: string[], offered: Offered[]): void {
  const offers = Object.fromEntries(offered.map((offer) => [game.newId('o'), offer]))
  scheduled.edit(game).happenings[key] = { title, lines, offers }
}

/** For a table that the GM rolls. Rolling it again takes back what it offered before. */
export function offerMonsters(game: Game, { id, name }: RollTable, row: string, monsters: Monsters[]): void {
  const key = `table ${id}`.slice(0, 200)
  if (monsters.length > 0) postHappening(game, key, name, [row.replace(/\.$/, '')], monsters)
  else if (key in scheduled.of(game).happenings) delete scheduled.edit(game).happenings[key]
}

/** A roll on a table that was chosen some time ago, and may be gone. */
export function tableResult(game: Game, id: string | undefined): { lines: string[]; offered: Offered[] } {
  if (id === undefined) return { lines: [], offered: [] }
  const table = game.book.tables.get(id)
  if (!table) return { lines: ['Its table is no longer in this campaign'], offered: [] }
  const { total, row, monsters } = rollOn(game, table)
  return { lines: [`${table.name}, ${total}: ${row.replace(/\.$/, '')}`], offered: monsters }
}

const putAway = schedule.event<string>('putAway', { gm: (title) => `Put away “${title}”`, unlogged: true })

schedule.command('happening.answer', (game, { happening: key, offer: id }) => {
  const { happenings } = scheduled.edit(game)
  const happening = happenings[key] ?? refuse('That has already been put away.')
  if (id === undefined) putAway.emit(game, null, happening.title)
  else {
    const offer = readDraft(happening.offers[id]) ?? refuse('That is no longer on offer.')
    delete happening.offers[id]
    if ('encounter' in offer)
      carryOut(game, { type: 'encounter.start', encounter: offer.encounter, fight: true, ask: true })
    else carryOut(game, { type: 'creature.add', block: offer.block, count: offer.count })
    if (Object.keys(happening.offers).length > 0) return
  }
  delete happenings[key]
})

function labelOf(offer: Offered, world: World): string | undefined {
  if ('block' in offer) return `Add ${offer.count > 1 ? `${offer.count} × ` : ''}${offer.name}`
  const encounter = prepared.of(world).encounters[offer.encounter]
  return encounter && `Start ${encounter.name}`
}

function itemOf(happening: string, { title, lines, offers }: Happening, world: World): ListItem {
  const taking = Object.entries(offers).flatMap(([offer, offered]): Action[] => {
    const label = labelOf(offered, world)
    return label ? [{ label, primary: true, command: { type: 'happening.answer', happening, offer } }] : []
  })
  const dismiss: Action = { label: 'Dismiss', command: { type: 'happening.answer', happening } }
  return { title, text: lines.map((line) => `${line}.`).join(' '), actions: [...taking, dismiss] }
}

function board(world: World): Panel | undefined {
  const items = Object.entries(scheduled.of(world).happenings).map(([key, one]) => itemOf(key, one, world))
  if (items.length === 0) return undefined
  return { id: 'happenings', title: 'Now', icon: 'clock', tone: 'warn', pinned: true, parts: [{ part: 'list', items }] }
}

schedule.contribute({ board })
