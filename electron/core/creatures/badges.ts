// The marks in a creature's row: its conditions and tags, then what each rule system adds.
import type { Badge } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'
import { conditionRef, reminderOf, statusesOf, stepsTo } from './effects'
import type { World } from '../engine/game'
import { perCreature, sheetOf } from './sheet'
import type { Creature, Status } from '../engine/state'
import { statusTimer } from './statuses'

/** When the last of them runs out. Undefined if one never does. */
export function lastToEnd(statuses: Status[], creature: Creature, world: World): Badge['until'] {
  const ends = statuses.map(({ id, ends }) => {
    const until = statusTimer.until(world, creature, id)
    return until && { at: until.at, inRounds: !!ends }
  })
  return ends.includes(undefined) ? undefined : ends.sort((a, b) => (b?.at ?? 0) - (a?.at ?? 0))[0]
}

function ownBadges(creature: Creature, world: World): Badge[] {
  const { conditions, exhaustion } = sheetOf(creature, world)
  const statuses = statusesOf(creature, world)
  const tags = statuses.map(({ name }) => name).filter((name) => !world.book.conditions.has(name))
  const creatures = [creature.id]

  return [...new Set([...conditions.keys(), ...tags])].map((name) => {
    const own = statuses.filter((status) => status.name === name)
    const causes = conditions.get(name) ?? own
    const label = name === 'exhaustion' ? `Exhaustion ${exhaustion}` : capital(name)
    const sources = new Set(causes.flatMap(({ source }) => (source && source !== capital(name) ? source : [])))
    const saves = own.flatMap(({ save }) => (save ? `${capital(save.ability)} save DC ${save.dc} ends it` : []))
    const known = causes.some(({ secret }) => !secret || creature.revealed[secret])
    const reminders = own.flatMap((status) => reminderOf(status) ?? [])
    const hints = [...[...sources].map((source) => `From ${source}`), ...saves, ...reminders]
    const usualIcon = conditions.has(name) ? undefined : 'tag'
    const badge: Badge = {
      label: name === 'concentrating' && own[0]?.spell ? `${label}: ${own[0].spell.name}` : label,
      condition: name,
      icon: name === 'concentrating' ? 'focus' : usualIcon,
      hint: hints.join('. ') || undefined,
      until: own.length === causes.length ? lastToEnd(own, creature, world) : undefined,
      ref: conditions.has(name) ? conditionRef(name) : undefined,
      players: known ? label : undefined,
    }
    if (own.length > 0 || stepsTo(name, creature, world).length > 0)
      badge.end = { type: 'status.end', creatures, status: name }
    else if (name === 'exhaustion') badge.end = { type: 'exhaustion.set', creatures, level: creature.exhaustion - 1 }
    return badge
  })
}

export const badgesOf = perCreature((creature, world): Badge[] => [
  ...world.book.contributionsFor('badges', creature).flatMap((badges) => badges(creature, world)),
  ...(creature.dead ? [] : ownBadges(creature, world)),
])

export const segmentsOf = perCreature((creature, world) =>
  world.book
    .contributionsFor('segments', creature)
    .map((segments) => segments(creature, world))
    .find(Boolean),
)
