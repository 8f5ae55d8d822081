// A new injury, and the rolls that it brings at once.
import { MINUTE, type Id } from '../../../shared/basics'
import { durationText } from '../../../shared/words'
import type { Game, World } from '../../core/engine/game'
import { reconcile } from '../../core/combat/health'
import type { Creature } from '../../core/engine/state'
import { addStatus } from '../../core/creatures/statuses'
import { heals, injuryOn, place } from './course'
import { suffered, tellDetail } from './events'
import { nameOf } from './harm'
import { injuries, REF, type Injury, type Side } from './rule'
import { harmsForGood, ROWS, type Kind } from './table'

const stillHas = (creature: Creature, id: Id) => !!injuryOn(creature, id)

/** A roll that fills in an injury. */
function detailRoll(step: string, fill: (game: Game, creature: Creature, injury: Injury, total: number) => string) {
  return injuries.roll<Id>(step, {
    stands: stillHas,
    run: (game, creature, { total }, id) => {
      const injury = injuryOn(creature, id)
      if (injury) tellDetail(game, creature, injury, fill(game, creature, injury, total))
    },
  })
}

const length = detailRoll('length', (game, creature, { id, kind }, total) => {
  const seconds = total * (ROWS[kind].rolled?.unit ?? 0)
  heals.set(game, creature, seconds, id, id)
  return `lasts ${durationText(seconds)}`
})

export const madnessRows = (kind: Kind, world: World): string[] =>
  world.book.tables.get(ROWS[kind].madness ?? '')?.rows ?? []

const madness = detailRoll('madness', (game, _, injury, total) => {
  const rows = madnessRows(injury.kind, game)
  injury.madness = rows[Math.min(total, rows.length) - 1]
  return injury.madness ?? ''
})

const halves = detailRoll('halves', (_, __, injury, total) => {
  injury.limbs = total % 2 === 0 ? 'arms' : 'legs'
  return `both ${injury.limbs}`
})

const breath = injuries.roll<Id>('breath', {
  stands: stillHas,
  run: (game, creature, { passed }) => {
    if (passed) return
    const source = ROWS['bruised-ribs'].name
    addStatus(
      game,
      creature,
      { name: 'unconscious', rule: injuries.id, source, endsOnHealing: true },
      { seconds: MINUTE },
    )
    // Here, so that the timers that it restarts are known to follow from the same hit.
    reconcile(game, creature)
  },
})

function askDetails(game: Game, creature: Creature, { id, kind }: Injury): void {
  const { name, rolled } = ROWS[kind]
  const table = { kind: 'table', ref: REF } as const
  if (rolled) length.ask(game, creature, { ...table, dice: rolled.dice, why: rolled.why }, id)
  const options = madnessRows(kind, game)
  if (options.length > 0) madness.ask(game, creature, { ...table, dice: `1d${options.length}`, options, why: name }, id)
  if (kind === 'sliced-in-half') {
    const sides = [1, 2, 3].flatMap(() => ['Both legs', 'Both arms'])
    halves.ask(game, creature, { ...table, dice: '1d6', options: sides, why: name }, id)
  }
  if (kind === 'bruised-ribs') {
    const why = `${name}: stay conscious`
    breath.ask(game, creature, { kind: 'save', ability: 'con', dc: 12, why, ref: REF, needsAwake: true }, id)
  }
}

export function injure(game: Game, creature: Creature, kind: Kind, side?: Side, cause = game.cause): void {
  const injury = place(game, creature, kind, { side, cause })
  suffered.emit(
    game,
    creature,
    { name: nameOf(injury), forGood: harmsForGood(kind) },
    { secret: injury.secret, result: injury.id },
  )
  askDetails(game, creature, injury)
}
