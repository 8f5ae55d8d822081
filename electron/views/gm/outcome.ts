// What a command did, or would do, in a few words.
import type { Id } from '../../../shared/basics'
import type { Outcome } from '../../../shared/views/gm'
import type { Played } from '../../core/engine/engine'
import type { World } from '../../core/engine/game'
import { died, dropped, healed } from '../../core/combat/health'
import { harmOf, amountText, hitLanded, savesText, type HitRecord } from '../../core/combat/hits'
import { openRolls } from '../../core/rolls/questions'
import { picksFromTable, rolled, stepOf } from '../../core/rolls/rolls'
import type { DueRoll, GameEvent } from '../../core/engine/state'
import { changeText, takenBack } from '../../core/combat/takeBack'
import { segmentsOf } from '../../core/creatures/badges'
import { skipEnded } from '../../core/time/skips'
import { attacked } from '../../features/statblocks/running/attack'
import { creatureLookup, gmText } from '../story'

const MOST_LINES = 8

function linesOf(events: readonly GameEvent[], all: readonly GameEvent[], world: World): string[] {
  const cast = creatureLookup(all, world)
  return events
    .slice(0, 3 * MOST_LINES)
    .flatMap((event) => gmText(event, cast, world) ?? [])
    .slice(0, MOST_LINES)
}

/** "Claw 17 → 0, breaks" */
function partsText(id: Id, before: World, after: World): string[] {
  const [was, is] = [before, after].map((world) => {
    const creature = world.state.creatures[id]
    return (creature && segmentsOf(creature, world)) ?? []
  })
  return (is ?? []).flatMap(({ id: part, name, hp, broken }) => {
    const old = was?.find((one) => one.id === part)?.hp ?? hp
    return old === hp ? [] : `${name} ${old} → ${hp}${broken ? ', breaks' : ''}`
  })
}

const newRolls = (before: World, after: World) => openRolls(after).filter(({ id }) => !(id in before.state.due))

const foretold = (roll: DueRoll, world: World): string => stepOf(roll, world)?.foretold ?? roll.why

/** A preview leaves these open, where play may go on to roll them. */
const tablesAhead = (before: World, after: World): string[] =>
  newRolls(before, after)
    .filter(picksFromTable)
    .slice(0, MOST_LINES)
    .map((roll) => `${after.state.creatures[roll.creature]?.name}: ${foretold(roll, after)}`)

function lossText(hit: HitRecord): string[] {
  const { hp, lost } = hit
  if (lost.deathSaves > 0) return [savesText(hit)]
  if (lost.hp === 0 && lost.tempHp > 0) return [`${lost.tempHp} off temporary HP`]
  return [lost.hp === 0 ? `HP stay at ${hp}` : `HP ${hp + lost.hp} → ${hp}`]
}

function targetsOf({ events }: Played, certain: number, before: World, after: World): Outcome['targets'] {
  const texts = new Map<Id, string[]>()
  const say = (id: Id, ...words: string[]) => texts.set(id, [...(texts.get(id) ?? []), ...words])
  for (const [place, event] of events.entries()) {
    const { who } = event
    if (!who) continue
    const [about, likely] = place < certain ? ['', ''] : ['about ', 'likely ']
    const hit = hitLanded.read(event)
    const healing = healed.read(event)
    const parts = (hit || healing) && !texts.has(who) ? partsText(who, before, after) : []
    const change = takenBack.read(event)?.change
    if (hit) say(who, about + amountText(hit), ...(parts.length > 0 ? parts : lossText(hit)))
    else if (change) say(who, changeText(change))
    else if (healing) say(who, `${about}+${healing.amount}, to ${healing.hp}/${healing.maxHp}`, ...parts)
    else if (!texts.has(who)) continue
    else if (dropped.read(event)) say(who, `${likely}goes down`)
    else if (died.read(event)) say(who, likely + (died.read(event)?.monster ? 'defeated' : 'dies'))
    else if (rolled.read(event)?.why) say(who, rolled.read(event)?.why ?? '')
  }
  for (const roll of newRolls(before, after)) if (texts.has(roll.creature)) say(roll.creature, foretold(roll, after))
  return [...texts].map(([id, words]) => ({ id, text: [...new Set(words)].slice(0, MOST_LINES).join('; ') }))
}

function attacksOf(events: readonly GameEvent[], { state }: World): string[] | undefined {
  const told = events.flatMap((event, place) => {
    const attack = attacked.read(event)
    if (!attack) return []
    const next = events.slice(place + 1).find((one) => attacked.read(one) ?? hitLanded.read(one))
    const hit = next && hitLanded.read(next)
    const damage = hit ? ` for ${harmOf(hit)}` : ''
    return `${attack.name} ${attack.result} ${state.creatures[event.who ?? '']?.name}${damage}`
  })
  return told.length > 0 ? told : undefined
}

/** In a preview, whatever follows the first die is only what average dice would give. */
export function outcomeOf(played: Played, before: World, after: World, preview: boolean): Outcome {
  const { events, notices, added } = played
  const certain = preview ? played.certain : Infinity
  const [guess, ...guesses] = linesOf(events.slice(certain), events, after)
  return {
    lines: [
      ...linesOf(events.slice(0, certain), events, after),
      ...(guess ? [`On average dice: ${guess}`, ...guesses] : []),
      ...(preview ? new Set(tablesAhead(before, after)) : []),
    ],
    notices,
    added,
    attacks: preview ? undefined : attacksOf(events, after),
    targets: targetsOf(played, certain, before, after),
  }
}

/** `world` is whichever side of the step has its creatures. */
export function replayed(verb: string, events: readonly GameEvent[], world: World): Outcome {
  // A skip is told at its end, after all that ran out in it.
  const skip = events.filter((event) => skipEnded.read(event))
  const [what] = linesOf([...skip, ...events], events, world)
  const actor = world.state.creatures[events[0]?.actor ?? '']?.name
  const head = actor ? `${verb}, from ${actor}’s phone` : verb
  return { lines: [what ? `${head}: ${what}` : head], notices: [], added: [], targets: [] }
}
