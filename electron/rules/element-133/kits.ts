// Med kits, and the GM's own drugs.
import { refuse } from '../../../shared/refusal'
import type { Action } from '../../../shared/views/panel'
import { listed } from '../../../shared/words'
import { diceOf, rangeOf } from '../../core/rolls/dice'
import type { Game, World } from '../../core/engine/game'
import { giveTempHp, heal } from '../../core/combat/health'
import { nameKey } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { returnSupply, supplyLeft, useSupply } from '../../features/rewards/treasure'
import { element133, REF } from './rule'

type Kit = { id: string; name: string; dice: string; gives: 'healing' | 'tempHp' }

const MED_KITS: Kit[] = [
  { id: 'minor', name: 'Minor med kit', dice: '3d4+4', gives: 'healing' },
  { id: 'major', name: 'Major med kit', dice: '6d4+6', gives: 'healing' },
  { id: 'surgeon', name: 'Surgeon’s kit', dice: '9d4+9', gives: 'healing' },
]

const cabinet = element133.records<{ drugs: Kit[] }>(() => ({ drugs: [] }))

export const drugsOf = (world: World): Kit[] => readDraft(cabinet.of(world).drugs)
export const kitsOf = (world: World): Kit[] => [...MED_KITS, ...drugsOf(world)]

function apply(game: Game, creature: Creature, { name, gives }: Kit, total: number): void {
  if (gives === 'healing') heal(game, creature, total, { source: name })
  else giveTempHp(game, creature, Math.max(0, total))
}

const supplyOf = ({ id }: Kit) => `${element133.id}/${id}`

export const kitSupplies = (world: World) => kitsOf(world).map((kit) => ({ id: supplyOf(kit), name: kit.name }))

export function kitLabel(kit: Kit, world: World): string {
  const left = supplyLeft(world, supplyOf(kit))
  return `${kit.name}: ${kit.dice}${kit.gives === 'tempHp' ? ' temporary' : ''}${left === undefined ? '' : ` (${left} left)`}`
}

export const kitRemedies = (world: World) => ({
  label: 'Med kit',
  actions: kitsOf(world).map((kit): Action => ({
    label: kitLabel(kit, world),
    command: { type: 'medkit.use', kit: kit.id },
  })),
})

const dose = element133.roll<Kit & { usedUp?: boolean }>('kit', {
  run: (game, creature, { total }, kit) => apply(game, creature, kit, total),
  waived: (game, _, kit) => (kit.usedUp ? returnSupply(game, supplyOf(kit)) : undefined),
})

element133.command('medkit.use', (game, { creatures, kit: id, total }) => {
  const kit = kitsOf(game).find((one) => one.id === id) ?? refuse(`There is no med kit or drug called “${id}”.`)
  const { min, max } = rangeOf(diceOf(kit.dice))
  if (total !== undefined && (total < min || total > max)) refuse(`${kit.dice} gives ${min} to ${max}, not ${total}.`)
  for (const creature of game.creatures(creatures)) {
    // A monster's kit is its own.
    const usedUp = !creature.dead && creature.kind !== 'monster' && useSupply(game, supplyOf(kit))
    if (creature.dead) game.notice(`${creature.name} is past the help of medicine.`)
    else if (total !== undefined || min === max) apply(game, creature, kit, total ?? min)
    else dose.ask(game, creature, { kind: 'dice', dice: kit.dice, why: kit.name, ref: REF }, { ...kit, usedUp })
  }
})

element133.command('drug.save', (game, { name, dice, gives }) => {
  diceOf(dice)
  const id = nameKey(name) || refuse('A drug’s name needs a letter or a digit.')
  if (MED_KITS.some((kit) => kit.id === id)) refuse(`“${name}” is the name of a med kit.`)
  cabinet.edit(game).drugs = [...drugsOf(game).filter((one) => one.id !== id), { id, name, dice, gives }]
})

element133.command('drug.remove', (game, { drug }) => {
  if (!drugsOf(game).some(({ id }) => id === drug)) refuse(`There is no drug called “${drug}”.`)
  cabinet.edit(game).drugs = drugsOf(game).filter(({ id }) => id !== drug)
})

const wordsFor = (world: World) => [...MED_KITS.map(({ id }) => id), ...drugsOf(world).map(({ name }) => name)]

element133.verb({
  words: ['medkit', 'kit'],
  usage: 'medkit minor @jim',
  help: 'Uses a minor, major or surgeon’s kit, or one of your drugs. Add a number for what real dice came to.',
  suggest: wordsFor,
  parse: (line) => {
    const words = wordsFor(line.world)
    const said = line.choice([...words, 'surgeons']) ?? line.lacks(listed(words, 'or'))
    const kit = said === 'surgeons' ? 'surgeon' : nameKey(said)
    return { type: 'medkit.use', creatures: line.ids(), kit, total: line.number() }
  },
})

element133.verb({
  words: ['drug'],
  usage: 'drug Adrenaline 2d6 temp',
  help: 'Writes a drug that heals, or with “temp” gives temporary hit points. “drug remove Adrenaline” forgets it.',
  suggest: () => ['remove'],
  parse: (line) => {
    if (line.flag('remove')) return { type: 'drug.remove', drug: nameKey(line.rest()) || line.lacks('the drug’s name') }
    const gives = line.flag('temp') ? 'tempHp' : 'healing'
    const dice = line.dice() ?? line.lacks('its dice, such as 2d6')
    return { type: 'drug.save', gives, dice, name: line.rest() }
  },
})
