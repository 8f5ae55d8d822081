// The lead-lined suit: full plate with an armor bonus of +4.
import { SIZES } from '../../../shared/basics'
import type { Change } from '../../../shared/effects'
import { bonus, disadvantage, note } from '../../core/creatures/changes'
import type { World } from '../../core/engine/game'
import { armorOf, baseModifier } from '../../core/creatures/numbers'
import type { Creature } from '../../core/engine/state'
import { DISEASE_TAG, radiation35e, record, REF } from './rule'

export const SUIT = 'Lead-lined suit'

const HAMPERED = ['balance', 'climb', 'escape artist', 'hide', 'jump', 'move silently', 'sleight of hand', 'tumble']

/** The app keeps no equipment, so all that touch attacks ignore is taken for armor. */
export const armorBonusOf = (creature: Creature): number =>
  Math.max(0, creature.stats.ac - armorOf(creature, [], baseModifier(creature, 'dex'), 'touch').value)

/** Heavy armor leaves two thirds of a speed. A Medium creature at 20 ft is a dwarf, or is in heavy armor already. */
function slowing({ stats: { speed, size } }: Creature): number {
  const unhindered = speed >= 30 || SIZES.indexOf(size) < SIZES.indexOf('medium')
  return unhindered ? Math.ceil((speed * 2) / 15) * 5 - speed : 0
}

export function suitChanges(creature: Creature, replaces: number, world: World): Change[] {
  const shielding = ['radiation', DISEASE_TAG].map((tag) => bonus(4, 'save', { ability: 'con', tag }))
  const armor = { kind: 'ac', by: 4 - replaces, armor: true } as const
  if (world.book.edition.hasAdvantage)
    return [...shielding, { ...armor, maxDex: 0 }, disadvantage('check', { skill: 'stealth' })]
  return [
    ...shielding,
    { ...armor, maxDex: 1 },
    { kind: 'speed', by: Math.min(0, slowing(creature)), walking: true },
    ...HAMPERED.map((skill) => bonus(-6, 'check', { skill })),
    bonus(-12, 'check', { skill: 'swim' }),
    note('Heavy armor: 35% arcane spell failure, and runs at ×3'),
  ]
}

const suitText = ({ on }: { on: boolean }, { who }: { who: string }) =>
  `${who} ${on ? 'put on a' : 'took off the'} lead-lined suit`

const suited = radiation35e.event<{ on: boolean; from: number; to: number }>('suit', {
  gm: (worn, names) => `${suitText(worn, names)}${worn.from === worn.to ? '' : `: AC ${worn.from} → ${worn.to}`}`,
  players: suitText,
  ref: REF,
})

radiation35e.command('dose.suit', (game, { creatures, on, replaces }) => {
  for (const creature of game.creatures(creatures)) {
    const own = record.edit(creature)
    const [worn, from] = [!!own.suit, game.sheet(creature).ac.value]
    if (on) own.suit = { replaces: replaces ?? own.suit?.replaces ?? armorBonusOf(creature) }
    else delete own.suit
    const to = game.sheet(creature).ac.value
    if (on !== worn || from !== to) suited.emit(game, creature, { on, from, to })
  }
})
