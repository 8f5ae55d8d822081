// Who dealt and took what in one fight, and their hit points through it.
import type { Id } from '../../../shared/basics'
import { groupBy, sumBy } from '../../../shared/collections'
import type { Course, FighterRow } from '../../../shared/views/summary'
import { unnumbered } from '../../../shared/words'
import { staged } from '../../core/creatures/creatureCommands'
import { arrived } from '../../core/creatures/creatures'
import { fightStarted } from '../../core/combat/fights'
import { died, healed, hpSet } from '../../core/combat/health'
import { harmOf, hitLanded, type HitRecord } from '../../core/combat/hits'
import type { GameEvent } from '../../core/engine/state'
import type { Story } from '../player/eventsForAudience'

/** Foes past this many kinds share a row. */
const MOST_FOES = 6

export interface Round {
  number: number
  events: GameEvent[]
}

interface Tally {
  dealt: number
  took: number
  most: number
  course: Course
}

/** Players see only characters' hit points. */
const seesNumbers = (id: Id, { gm, cast }: Story): boolean => gm || cast(id)?.kind === 'pc'

/** Of a hit on a monster, players know what was rolled and not what got through. */
export const amountOf = (hit: HitRecord, target: Id, story: Story): number =>
  seesNumbers(target, story) ? harmOf(hit) : hit.dealt

/** Changes are added up rather than read off, so that a hit that was taken back leaves no dip behind. */
function changeIn(event: GameEvent) {
  const hit = hitLanded.read(event)
  if (hit) return { by: -hit.lost.hp, before: hit.hp + hit.lost.hp, maxHp: hit.maxHp }
  const healing = healed.read(event)
  if (healing) return { by: healing.amount, before: healing.hp - healing.amount, maxHp: healing.maxHp }
  const set = hpSet.read(event)
  if (set) return { to: set.hp, before: set.hp, maxHp: set.maxHp }
  return died.read(event) && { to: 0, before: 0, maxHp: 0 }
}

/** Those whom the event brings into the fight, as they come. Only the GM is told a latecomer's hit points. */
function comersIn(event: GameEvent, { gm }: Story): { id: Id; hp: number; maxHp: number }[] {
  const started = fightStarted.read(event)
  if (started || !gm) return started?.fighters ?? []
  const { ids = [], hp: points = [] } = arrived.read(event) ?? {}
  const back = staged.read(event)
  if (back?.on && event.who) return [{ id: event.who, hp: back.hp, maxHp: back.maxHp }]
  return ids.map((id, place) => ({ id, hp: points[place] ?? 0, maxHp: points[place] ?? 1 }))
}

function talliesOf(rounds: Round[], here: Id[], story: Story): Map<Id, Tally> {
  const tallies = new Map<Id, Tally>()
  function of(id: Id): Tally {
    const tally = tallies.get(id) ?? { dealt: 0, took: 0, most: 1, course: [] }
    tallies.set(id, tally)
    return tally
  }
  here.forEach(of)
  for (const [index, { events }] of rounds.entries()) {
    for (const { id, hp, maxHp } of events.flatMap((event) => comersIn(event, story))) {
      if (tallies.get(id)?.course.length === 0 && seesNumbers(id, story))
        Object.assign(of(id), { most: maxHp, course: [{ at: index, hp }] })
    }
  }
  for (const [index, { events }] of rounds.entries()) {
    for (const event of events) {
      const hit = hitLanded.read(event)
      if (!hit || !event.who) continue
      if (event.by) of(event.by).dealt += amountOf(hit, event.who, story)
      if (seesNumbers(event.who, story)) of(event.who).took += harmOf(hit)
    }
    // A round's changes are spread evenly over it. Only those that the reader saw take up room.
    const changes = events.flatMap((event) => {
      const change = changeIn(event)
      return change && event.who && seesNumbers(event.who, story) ? { ...change, tally: of(event.who) } : []
    })
    for (const [place, { tally, by = 0, to, before, maxHp }] of changes.entries()) {
      if (tally.course.length === 0) tally.course.push({ at: index, hp: before })
      const last = tally.course.at(-1)?.hp ?? before
      tally.most = Math.max(tally.most, maxHp)
      const hp = to ?? Math.min(tally.most, last + by)
      if (hp !== last) tally.course.push({ at: index + (place + 1) / (changes.length + 1), hp })
    }
  }
  return tallies
}

/** Latecomers count from the start, so that the line begins with the hit points of all whom its name counts. */
function summed(courses: Course[]): Course {
  const start = Math.min(...courses.flatMap((course) => course[0]?.at ?? []))
  const steps = courses.flatMap((course) =>
    course.map(({ at, hp }, index) => ({
      at: index === 0 ? start : at,
      by: Math.max(0, hp) - Math.max(0, course[index - 1]?.hp ?? 0),
    })),
  )
  let hp = 0
  const totals = new Map(steps.sort((a, b) => a.at - b.at).map(({ at, by }) => [at, (hp += by)]))
  return [...totals].map(([at, total]) => ({ at, hp: total }))
}

export function fightersOf(rounds: Round[], here: Id[], key: string, story: Story): FighterRow[] {
  const all = [...talliesOf(rounds, here, story)].map(([id, tally]) => ({
    ...tally,
    id,
    name: story.name(id),
    foe: story.cast(id)?.kind === 'monster',
  }))
  const kinds = [
    ...groupBy(
      all.filter(({ foe }) => foe),
      ({ name }) => unnumbered(name),
    ),
  ]
  const groups: (readonly [string, readonly (typeof all)[number][]])[] = [
    ...all.filter(({ foe }) => !foe).map((one) => [one.name, [one]] as const),
    ...(kinds.length <= MOST_FOES
      ? kinds
      : [
          ...kinds.slice(0, MOST_FOES - 1),
          ['', kinds.slice(MOST_FOES - 1).flatMap(([, members]) => members)] as const,
        ]),
  ]
  return groups.flatMap(([kind, members]): FighterRow[] => {
    const [first] = members
    const total = (field: 'dealt' | 'took' | 'most') => sumBy(members, (one) => one[field])
    const course = members.length === 1 ? (first?.course ?? []) : summed(members.map((one) => one.course))
    if (!first || (course.length === 0 && total('dealt') === 0)) return []
    const ownName = members.length > 1 ? `${kind} ×${members.length}` : first.name
    const name = kind ? ownName : 'Others'
    const row = { key: `${key}:${first.id}`, name, foe: first.foe, dealt: total('dealt') }
    return [course.length > 0 ? { ...row, took: total('took'), course, most: total('most') } : row]
  })
}
