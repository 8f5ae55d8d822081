// What a sheet adds to a creature in play: its casting, senses and traits, and a button for each counter.
import type { Counter } from '../../../shared/character'
import type { Action, Field, Panel, PanelPart } from '../../../shared/views/panel'
import { signed } from '../../../shared/words'
import { blockOf } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { leftOf } from '../statblocks/counters'
import { ownCountersIn, slotsIn } from './counters'
import { hitDiceOf } from './hitDice'
import { characters } from './rule'
import { counterFor, traitsHeld } from './traits'

/** With more than this, several go at once, so the button asks how many. */
const MOST_SINGLE_USES = 9

const spendable = (creature: Creature, world: World): Counter[] => [
  ...slotsIn(creature.stats),
  ...traitsHeld(creature, world).flatMap((held) => counterFor(held) ?? []),
  ...ownCountersIn(creature.stats),
]

export const countersGiven = (creature: Creature, world: World): Counter[] => [
  ...spendable(creature, world),
  ...hitDiceOf(creature, world),
]

const howMany = (name: string, max?: number): Field[] => [
  { name, label: 'How many', input: 'number', value: 1, min: 1, max },
]

function counterActions(creature: Creature, world: World): Action[] {
  const { id } = creature
  const labelOf = (counter: Counter) => `${counter.label} · ${leftOf(creature, counter)}/${counter.max}`
  const stances = traitsHeld(creature, world).flatMap((held) => (held.trait.stance ? counterFor(held)?.id : []))
  const uses = spendable(creature, world).map((counter): Action => {
    const asks = counter.max > MOST_SINGLE_USES && !stances.includes(counter.id)
    return {
      label: labelOf(counter),
      hint: asks ? undefined : 'Uses one',
      command: { type: 'counter.spend', creature: id, counter: counter.id },
      fields: asks ? howMany('cost') : undefined,
    }
  })
  const dice = hitDiceOf(creature, world).map((pool): Action => ({
    label: labelOf(pool),
    command: { type: 'hitDice.spend', creature: id, die: pool.die },
    fields: howMany('count', pool.max),
  }))
  const options = countersGiven(creature, world).map((counter) => ({ value: counter.id, label: labelOf(counter) }))
  const correct: Action = {
    label: 'Set what is left…',
    rare: true,
    command: { type: 'counter.set', creature: id },
    fields: [
      { name: 'counter', label: 'Of', input: 'choice', options },
      { name: 'left', label: 'Left', input: 'number', min: 0 },
    ],
  }
  return options.length > 0 ? [...uses, ...dice, correct] : []
}

function factsOf(creature: Creature, world: World): string {
  const { spellDc, spellAttack, senses, languages } = creature.stats
  // A stat block prints its own.
  const block = blockOf(creature, world)
  return [
    spellDc !== undefined && `Spell save DC ${spellDc}`,
    spellAttack !== undefined && `Spell attack ${signed(spellAttack)}`,
    traitsHeld(creature, world)
      .flatMap(({ trait }) => (trait.uses ? [] : trait.name))
      .join(', '),
    senses && senses !== block?.senses && `Senses: ${senses}`,
    languages && languages !== block?.languages && `Speaks ${languages}`,
  ]
    .filter(Boolean)
    .join(' · ')
}

export function panelOf(creature: Creature, world: World): Panel | undefined {
  const [text, actions] = [factsOf(creature, world), counterActions(creature, world)]
  if (!text && actions.length === 0) return undefined
  const parts: PanelPart[] = [{ part: 'actions', actions }, ...(text ? [{ part: 'text' as const, text }] : [])]
  return { id: characters.id, title: 'Sheet', icon: 'scroll', parts }
}
