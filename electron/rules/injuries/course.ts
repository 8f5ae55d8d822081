// An injury's course: how its time runs, and how it worsens or ends.
import type { Id } from '../../../shared/basics'
import type { Game } from '../../core/engine/game'
import { die, setHp } from '../../core/combat/health'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature, GameEvent } from '../../core/engine/state'
import { endStatuses } from '../../core/creatures/statuses'
import { recovered, restarted, waived, worsened } from './events'
import { injuriesOf, nameOf, sideFor } from './harm'
import { injuryRecord, injuries, type Injury } from './rule'
import { ROWS, type Kind } from './table'

/** To change. */
export const injuryOn = (creature: Creature, id: Id): Injury | undefined =>
  injuryRecord.of(creature).list.find((one) => one.id === id)

function labelled(ending: string) {
  return (id: Id, creature: Creature) => {
    const injury = injuryOn(creature, id)
    return injury && `${nameOf(injury)} ${ending}`
  }
}

export const heals = injuries.timer<Id>('heals', {
  phase: 'expiry',
  label: labelled('ends'),
  run: (game, creature, id) => endInjury(game, creature, id),
})

export const festers = injuries.timer<Id>('festers', {
  phase: 'expiry',
  label: labelled('festers'),
  run: (game, creature, id) => worsen(game, creature, id, 'festering-wound'),
})

export const kills = injuries.timer<Id>('kills', {
  phase: 'expiry',
  label: labelled('kills'),
  run: (game, creature) => die(game, creature, ROWS['rotting-flesh'].name),
})

/** Quiet time stops at a knockout, and starts afresh when the creature comes to. */
export function keepQuiet(game: Game, creature: Creature): void {
  const quiet = injuriesOf(creature).filter(({ kind }) => ROWS[kind].quiet)
  if (quiet.length === 0 || creature.dead) return
  const { clock } = game.state
  const out = game.sheet(creature).has.has('unconscious')
  for (const injury of quiet) {
    const { id, kind, resumes } = injury
    const left = heals.left(game, creature, id)
    if (out && left !== undefined) {
      heals.clear(game, creature, id)
      // Time that has not begun to run has nothing to lose.
      if (left !== ROWS[kind].lasts)
        restarted.emit(game, creature, { name: nameOf(injury), injury: id, until: clock + left })
    } else if (!out && left === undefined) {
      heals.set(game, creature, resumes?.on === clock ? resumes.until - clock : (ROWS[kind].lasts ?? 0), id, id)
      delete injuryOn(creature, id)?.resumes
    }
  }
}

export function place(
  game: Game,
  creature: Creature,
  kind: Kind,
  from: Pick<Injury, 'side' | 'cause' | 'carer'>,
): Injury {
  const id = game.newId('i')
  const { part, lasts, quiet } = ROWS[kind]
  const side = part && (from.side ?? sideFor(kind, injuriesOf(creature)))
  const secret = creature.kind === 'monster' ? `injury:${id}` : undefined
  const injury: Injury = { id, kind, side, cause: from.cause, carer: from.carer, secret, passed: 0, failed: 0 }
  injuryRecord.edit(creature).list.push(injury)
  const capped = creature.hp - game.sheet(creature).maxHp.value
  if (capped > 0) injury.capped = capped
  if (lasts && !quiet) heals.set(game, creature, lasts, id, id)
  keepQuiet(game, creature)
  return injury
}

function drop(game: Game, creature: Creature, id: Id): Injury | undefined {
  const injury = readDraft(injuryOn(creature, id))
  if (!injury) return undefined
  const { list } = injuryRecord.edit(creature)
  list.splice(
    list.findIndex((one) => one.id === id),
    1,
  )
  for (const timer of [heals, festers, kills]) timer.clear(game, creature, id)
  return injury
}

export function endInjury(game: Game, creature: Creature, id: Id): void {
  const injury = drop(game, creature, id)
  if (injury) recovered.emit(game, creature, { name: nameOf(injury) }, { secret: injury.secret })
}

/** The wound is replaced, and its counts start again. */
export function worsen(game: Game, creature: Creature, id: Id, into: Kind): void {
  const old = drop(game, creature, id)
  if (!old) return
  const injury = place(game, creature, into, { cause: old.cause, carer: old.carer })
  worsened.emit(game, creature, { name: nameOf(old), into: nameOf(injury) }, { secret: injury.secret })
}

/** As if it had never been: what it brought goes too. */
function unmake(game: Game, creature: Creature, injury: Injury): void {
  drop(game, creature, injury.id)
  const own = [ROWS[injury.kind].name, nameOf(injury)]
  endStatuses(game, creature, ({ rule, source = '' }) => rule === injuries.id && own.includes(source))
  if (injury.capped && creature.hp > 0) setHp(game, creature, creature.hp + injury.capped, true)
}

/** Lets quiet time go on as if these events' knockouts had not happened. */
function resumeQuiet(game: Game, creature: Creature, events: GameEvent[]): void {
  const { clock } = game.state
  for (const { injury: id, until } of events.flatMap((event) => restarted.read(event) ?? []).reverse()) {
    const injury = injuryOn(creature, id)
    if (!injury) continue
    if (heals.find(game, creature, id)) heals.set(game, creature, Math.max(0, until - clock), id, id)
    else injury.resumes = { on: clock, until: Math.max(clock, until) }
  }
}

export function waiveInjury(game: Game, creature: Creature, injury: Injury): void {
  unmake(game, creature, injury)
  waived.emit(game, creature, { name: nameOf(injury) }, { retracts: injury.id })
}

injuries.onCreature('cured', (game, creature, { cure, curables }) => {
  if (cure === 'disease') return
  for (const injury of injuriesOf(creature).filter(({ kind }) => ROWS[kind].madness))
    curables.push({ id: injury.id, label: nameOf(injury), end: () => endInjury(game, creature, injury.id) })
})

export const unmakeInjuries: CreatureHook<'takenBack'> = (game, creature, { event, caused }) => {
  for (const injury of injuriesOf(creature)) if (injury.cause === event) unmake(game, creature, injury)
  resumeQuiet(game, creature, caused)
}
