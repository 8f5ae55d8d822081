// An attack roll against a target's AC. A hit offers its damage.
import type { Ability } from '../../../shared/basics'
import { ABILITY_NAMES } from '../../../shared/basics'
import type { CommandOf } from '../../../shared/commands'
import { advantage, disadvantage, effectsFrom } from '../../core/creatures/changes'
import { effectsOnRoll, foldTest } from '../../core/rolls/d20'
import { rollD20 } from '../../core/rolls/dice'
import { carryOut } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import { armorOf, baseModifier } from '../../core/creatures/numbers'
import type { Creature } from '../../core/engine/state'
import { Sum } from '../../core/creatures/sum'
import { refuseIfStruckOut } from './features'
import { statBlocks } from './rule'

type Attack = CommandOf<'attack'>

export const attacked = statBlocks.event<{
  name: string
  total: number
  ac: number
  result: string
  reasons: string[]
}>('attacked', {
  gm: ({ name, total, ac, result, reasons }, { who, by }) =>
    `${by}’s ${name} ${result} ${who}, ${total} against AC ${ac}${reasons.length > 0 ? ` (${reasons.join('; ')})` : ''}`,
})

const dealDamage = statBlocks.offer<CommandOf<'damage'>>('hit', {
  run: (game, _, __, hit) =>
    carryOut(game, {
      ...hit,
      attacker: hit.attacker && hit.attacker in game.state.creatures ? hit.attacker : undefined,
    }),
})

/** A stat block does not say which score a melee attack uses, but its bonus gives it away. */
function abilityBehind(game: Game, attacker: Creature, { ranged, bonus }: Attack): Ability {
  const fits = (ability: Ability) => baseModifier(attacker, ability) + game.sheet(attacker).proficiency === bonus
  return ranged || (fits('dex') && !fits('str')) ? 'dex' : 'str'
}

function testOf(game: Game, attacker: Creature, target: Creature, attack: Attack) {
  const tags = [attack.ranged ? 'ranged' : 'melee']
  const sum = new Sum(attack.name, attack.bonus)
  const ability = attack.weapon ? abilityBehind(game, attacker, attack) : undefined
  if (ability)
    sum.add(game.sheet(attacker).modifiers[ability] - baseModifier(attacker, ability), {
      source: ABILITY_NAMES[ability],
    })
  const ruled = attack.edge ? [(attack.edge === 'advantage' ? advantage : disadvantage)('attack')] : []
  return foldTest(attack.name, sum, [
    ...effectsOnRoll(attacker, { roll: 'attack', ability, tags }, game),
    ...effectsOnRoll(target, { roll: 'attacked', tags }, game),
    ...effectsFrom('GM', ruled),
  ])
}

function attackOne(game: Game, attacker: Creature, target: Creature, attack: Attack): void {
  const { name, damage, weapon } = attack
  const test = testOf(game, attacker, target, attack)
  const { effects, modifiers, has, ac: armor } = game.sheet(target)
  const { confirmsCriticals } = game.book.edition
  const ac = (attack.touch ? armorOf(target, effects, modifiers.dex, 'touch') : armor).value
  const reaches = (natural: number) => natural === 20 || (natural > 1 && natural + test.value >= ac)
  const natural = rollD20(game.deps.dice, test.edge)
  const threatens =
    natural >= Math.min(20, ...game.book.contributionsFor('criticalFrom', attacker).map((of) => of(attacker)))
  const hits = reaches(natural) || (threatens && !confirmsCriticals)
  const defenseless = !attack.ranged && (has.has('paralyzed') || has.has('unconscious'))
  // In 3.5e a natural 20 only threatens, and a second roll must confirm it.
  const critical =
    hits && (confirmsCriticals ? threatens && reaches(rollD20(game.deps.dice)) : threatens || defenseless)
  const landed = critical ? 'critically hit' : 'hit'
  const result = hits ? landed : 'missed'
  const total = natural + test.value
  attacked.emit(game, target, { name, total, ac, result, reasons: test.reasons }, { by: attacker.id })
  if (!hits || damage.length === 0) return

  const label = `Deal ${damage.map(({ dice, damageType = '' }) => `${dice} ${damageType}`.trim()).join(' + ')}`
  const text = `is ${result}, ${total} against AC ${ac}`
  dealDamage.ask(
    game,
    target,
    { why: `${attacker.name}’s ${name}`, text, choices: [{ id: 'deal', label }], stacks: true },
    {
      type: 'damage',
      targets: [{ creature: target.id }],
      damage,
      attacker: attacker.id,
      critical,
      weapon,
      qualities: attack.qualities,
      source: name,
    },
  )
}

statBlocks.command('attack', (game, attack) => {
  const attacker = game.creature(attack.attacker)
  refuseIfStruckOut(attacker, attack, game)
  if (game.sheet(attacker).has.has('incapacitated')) game.notice(`${attacker.name} is incapacitated.`)
  for (const target of game.creatures(attack.targets)) {
    game.fireCreature('targeted', target)
    attackOne(game, attacker, target, attack)
  }
  game.fireCreature('attacked', attacker)
})
