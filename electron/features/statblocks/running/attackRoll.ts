// An attack is a due roll of the attacker.
import { armorOf } from '../../../core/creatures/numbers'
import { sheetOf } from '../../../core/creatures/sheet'
import type { Game, World } from '../../../core/engine/game'
import type { Creature } from '../../../core/engine/state'
import { attackRoll, type PendingAttack } from './pending'
import { attackAbility } from './scores'
import { isRanged, type Use } from './use'

export function armorAgainst({ use, aim }: Pick<PendingAttack, 'use' | 'aim'>, world: World): number | undefined {
  const target = world.state.creatures[aim.creature]
  if (!target) return undefined
  const { effects, modifiers, ac } = sheetOf(target, world)
  return (use.activity.attack?.touch ? armorOf(target, effects, modifiers.dex, 'touch') : ac).value
}

export const threatFrom = (game: Game, attacker: Creature, { activity }: Use): number =>
  Math.min(
    activity.attack?.threat ?? 20,
    ...game.book.contributionsFor('criticalFrom', attacker).map((of) => of(attacker)),
  )

export function askAttack(game: Game, attacker: Creature, pending: PendingAttack): void {
  const { use, aim } = pending
  const { bonus = 0 } = use.activity.attack ?? {}
  const edges = [
    ...(use.edge ? [{ source: 'GM', edge: use.edge }] : []),
    ...(use.packTactics ? [{ source: 'Pack Tactics', edge: 'advantage' as const }] : []),
  ]
  attackRoll.ask(
    game,
    attacker,
    {
      kind: 'attack',
      why: use.title,
      target: aim.creature,
      aim: aim.aim,
      dc: armorAgainst(pending, game),
      bonus,
      ability: attackAbility(use, attacker, game),
      edges,
      // In 3.5e a threat must also reach the AC.
      hitsFrom: game.book.edition.confirmsCriticals ? 20 : threatFrom(game, attacker, use),
      tags: [isRanged(use) ? 'ranged' : 'melee'],
    },
    pending,
  )
}
