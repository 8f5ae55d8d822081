// A creature's hit points and hold on life, worked out again without some hits.
import { createDraft } from 'immer'
import type { Id, Json } from '../../../shared/basics'
import { stabilized } from './dying'
import { DraftGame } from '../engine/draftGame'
import type { Game } from '../engine/game'
import { died, dieOfWounds, dropped, healed, hpSet } from './health'
import { revived } from './healthCommands'
import { hitLanded, lossBetween, WOUND } from './hits'
import type { CreatureHooks } from '../engine/hooks'
import { readDraft } from '../engine/readDraft'
import type { Sheet } from '../creatures/sheet'
import type { Creature, GameEvent } from '../engine/state'
import { applyAgain, vitalNoted, vitalsOf, type Vitals } from './vitals'

/** What else the rules made of a step has happened once, and does not happen again. */
const HEARD: (keyof CreatureHooks)[] = ['hpChanging', 'hpChanged', 'partsSet']

/** A copy of the campaign that is thrown away, where the maximum is what it was at the time. */
class Replay extends DraftGame {
  maxHp = 0

  override sheet(creature: Creature): Sheet {
    const sheet = super.sheet(creature)
    return { ...sheet, maxHp: { ...sheet.maxHp, value: this.maxHp } }
  }

  override fireCreature<Name extends keyof CreatureHooks>(
    name: Name,
    creature: Creature,
    ...details: CreatureHooks[Name]
  ) {
    if (HEARD.includes(name)) super.fireCreature(name, creature, ...details)
  }
}

export interface Replayed {
  vitals: Vitals
  /** Events that tell of a fall, a death or a recovery that did not come about. */
  untrue: number[]
  /** Statuses that a step brought in play, and not in the replay. */
  unbrought: Id[]
  /** By event, the figures that it has in the replay. */
  figures: Figures
}

export type Figures = Record<number, Record<string, Json>>

/** Where a replay begins: as a hit found the creature. */
export interface ReplayStart {
  vitals: Vitals
  maxHp: number
}

function isUntrue(event: GameEvent, creature: Creature, hasDied: boolean): boolean {
  if (dropped.read(event) === null) return creature.hp > 0
  if (stabilized.read(event) === null) return !creature.stable
  if (revived.read(event) === null) return !hasDied
  return !!died.read(event) && !creature.dead
}

/** What an event would have told of the step that it follows. */
function figuresFor(event: GameEvent, before: Vitals, { hp }: Creature, maxHp: number): Figures {
  if (healed.read(event)) return { [event.id]: { amount: hp - before.hp, hp, maxHp } }
  return hpSet.read(event) ? { [event.id]: { hp } } : {}
}

/** `events` are the creature's own, from the start on. The `hits` are left out, with all that they caused. */
export function replay(
  game: Game,
  id: Id,
  start: ReplayStart,
  events: readonly GameEvent[],
  hits: ReadonlySet<number>,
): Replayed {
  const copy = new Replay(createDraft(readDraft(game.state)), game.deps)
  const creature = copy.creature(id)
  const { parts, ...own } = start.vitals
  Object.assign(creature, own, { deathSaves: { ...own.deathSaves }, awake: own.awake })
  copy.maxHp = start.maxHp
  copy.fireCreature('partsSet', creature, parts)

  const [untrue, unbrought]: [number[], Id[]] = [[], []]
  // `cut` is what the hits that are left out have taken off the maximum.
  let [last, highest, cut] = [start.maxHp, start.maxHp, 0]
  let hasDied = false
  let before = start.vitals
  let didHeal = false
  const figures: Figures = {}
  const without = new Set<number | undefined>(hits)
  for (const event of events) {
    const note = vitalNoted.read(event)
    const maxHp = (note ?? hitLanded.read(event))?.maxHp ?? last
    const leftOut = without.has(event.cause) || without.has(event.id)
    if (leftOut) {
      without.add(event.id)
      cut += last - maxHp
    }
    last = maxHp
    highest = Math.max(highest, maxHp)
    if (leftOut) continue
    if (isUntrue(event, creature, hasDied) || (healed.read(event) && !didHeal)) untrue.push(event.id)
    Object.assign(figures, figuresFor(event, before, creature, copy.maxHp))
    if (!note) continue

    copy.maxHp = Math.min(highest, maxHp + cut)
    const had = Object.keys(creature.statuses)
    before = vitalsOf(creature, copy)
    const told = copy.events.length
    applyAgain(copy, creature, note)
    didHeal = copy.events.slice(told).some(healed.read)
    if (note.step === WOUND && event.cause)
      figures[event.cause] = { hp: creature.hp, lost: lossBetween(before, creature) }
    dieOfWounds(copy, creature)
    hasDied ||= creature.dead
    if (!creature.stable) delete creature.awake
    if (Object.keys(creature.statuses).every((status) => had.includes(status))) unbrought.push(...(note.brought ?? []))
  }
  return { vitals: vitalsOf(creature, copy), untrue, unbrought, figures }
}
