// Ability damage and drain in the panel and the command bar.
import { ABILITIES, ABILITY_NAMES, type Ability } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import type { Action, Field, ListItem } from '../../../shared/views/panel'
import type { World } from '../../core/engine/game'
import type { Line } from '../../core/engine/line'
import type { Creature } from '../../core/engine/state'
import { lossesOf, lostOf } from './abilityLoss'
import { thirdEdition, type Loss } from './rule'

const pickScore: Field = {
  name: 'ability',
  label: 'Score',
  input: 'choice',
  options: ABILITIES.map((value) => ({ value, label: ABILITY_NAMES[value] })),
}

const lossFields = (damage?: number, drain?: number): Field[] => [
  { name: 'damage', label: 'Damage', input: 'number', min: 0, value: damage, optional: true },
  { name: 'drain', label: 'Drain', input: 'number', min: 0, value: drain, optional: true },
]

export const dealLossAction = ({ id }: Creature, kind: Loss['kind']): Action => ({
  label: `Ability ${kind}…`,
  command: { type: 'abilityLoss.deal', creatures: [id], kind },
  fields: [{ name: 'dice', label: 'A number or dice', input: 'text' }, pickScore],
  rare: kind === 'drain',
})

export const setLossAction = ({ id }: Creature): Action => ({
  label: 'Set ability damage or drain…',
  command: { type: 'abilityLoss.set', creatures: [id] },
  fields: [pickScore, ...lossFields()],
})

function lossText(losses: Loss[], ability: Ability): string {
  return (['damage', 'drain'] as const)
    .flatMap((kind) => (lostOf(losses, ability, kind) > 0 ? `${lostOf(losses, ability, kind)} ${kind}` : []))
    .join(', ')
}

export function lossItems(creature: Creature, world: World): ListItem[] {
  const losses = lossesOf(creature, world)
  const creatures = [creature.id]
  return ABILITIES.filter((ability) => lossText(losses, ability)).map((ability) => {
    const [damage, drain] = [lostOf(losses, ability, 'damage'), lostOf(losses, ability, 'drain')]
    const actions: Action[] = [
      {
        label: 'Restoration',
        hint: 'Heals all ability damage, and this score’s drain',
        command: { type: 'abilityLoss.restore', creatures, ability },
        rare: drain === 0,
      },
      { label: 'Lesser restoration', command: { type: 'cure', creatures, cure: 'lesser' }, rare: true },
      { label: 'Greater restoration', command: { type: 'cure', creatures, cure: 'greater' }, rare: true },
      {
        label: 'Edit…',
        command: { type: 'abilityLoss.set', creatures, ability },
        fields: lossFields(damage, drain),
        rare: true,
      },
    ]
    return {
      title: `${ABILITY_NAMES[ability]}: ${lossText(losses, ability)}`,
      text: damage > 0 ? 'A night’s rest heals 1 damage.' : undefined,
      tone: 'warn',
      actions,
    }
  })
}

const dealIn = (line: Line, kind: Loss['kind']): Command => ({
  type: 'abilityLoss.deal',
  creatures: line.ids(),
  kind,
  dice: line.dice() ?? line.lacks('a number or dice'),
  ability: line.oneOf(ABILITIES),
})

thirdEdition.verb({
  words: ['ability'],
  usage: 'ability con 1d6 @jim · ability con damage 4 drain 0 @jim',
  help: 'Deals ability damage, which adds up; or sets a score’s damage and drain',
  suggest: () => [...ABILITIES, 'damage', 'drain'],
  parse: (line) => {
    const [damage, drain] = [line.numberField('damage'), line.numberField('drain')]
    if (damage === undefined && drain === undefined) return dealIn(line, 'damage')
    return { type: 'abilityLoss.set', creatures: line.ids(), ability: line.oneOf(ABILITIES), damage, drain }
  },
})

thirdEdition.verb({
  words: ['drain'],
  yields: true,
  usage: 'drain con 1d4 @jim',
  help: 'Deals ability drain, which no rest heals',
  suggest: () => ABILITIES,
  parse: (line) => dealIn(line, 'drain'),
})

thirdEdition.verb({
  words: ['restoration', 'restore'],
  usage: 'restoration con @jim',
  help: 'Heals all ability damage, and one score’s drain',
  suggest: () => ABILITIES,
  parse: (line) => ({ type: 'abilityLoss.restore', creatures: line.ids(), ability: line.choice(ABILITIES) }),
})
