// What carries over to the next game session, with its due date.
import { dateText } from '../../../shared/calendar'
import { groupBy } from '../../../shared/collections'
import type { CarryOverRow, Section, SummaryLine } from '../../../shared/views/summary'
import type { CreatureCarryOver, CarryOver } from '../../features/display/carryOver'
import { calendarOf } from '../../features/schedule/calendar'
import type { Story } from '../player/eventsForAudience'

function itemsOf({ id, badges }: CreatureCarryOver, { gm, knows, world }: Story): SummaryLine[] {
  const items = badges.flatMap(({ label, players, secret, until, playersKnowWhen }): SummaryLine[] => {
    const text = gm ? label : knows(id, secret) && players
    if (!text) return []
    const when =
      until &&
      (gm || playersKnowWhen) &&
      `${until.label?.replace(/ in$/, '') ?? 'until'} ${dateText(until.at, calendarOf(world))}`
    return [{ key: `carried:${id}:${text}`.slice(0, 200), text, ...(when && { when }) }]
  })
  const once = [...groupBy(items, ({ text, when }) => `${text}\n${when}`).values()].map(([item]) => item)
  return once.sort((a, b) => (a.text < b.text ? -1 : 1))
}

function rowOf(carried: CreatureCarryOver, story: Story): CarryOverRow {
  const { id, hp, maxHp, dead, points, slots } = carried
  const state = [`${hp} of ${maxHp} hit points`]
  if (points?.has) state.push(`${points.has} ${points.has === 1 ? points.name.replace(/s$/, '') : points.name}`)
  if (slots) state.push(`spell slots ${slots.join(' / ')} left`)
  const items = dead ? [] : itemsOf(carried, story)
  return { key: `carried:${id}`, name: story.name(id), state: dead ? 'Dead' : state.join(', '), items }
}

export const charactersIn = ({ creatures }: CarryOver, { gm, cast }: Story): CreatureCarryOver[] =>
  creatures.filter(({ id }) => cast(id)?.kind === 'pc' && (gm || !cast(id)?.hidden))

export function carryOverSection(parting: CarryOver, story: Story): Section {
  const characters = charactersIn(parting, story)
  const others = story.gm ? parting.creatures.filter((one) => !characters.includes(one)) : []
  return {
    key: 'carried',
    kind: 'carried',
    title: 'What carries over',
    lead: parting.boards.map((board) => `${board}.`).join(' ') || undefined,
    blocks: [{ type: 'carried', rows: [...characters, ...others].map((one) => rowOf(one, story)) }],
  }
}
