// A creature's built-in traits: giving them, and what they do all the time.
import { modifierOf, type Ability } from '../../../shared/basics'
import type { Counter } from '../../../shared/character'
import type { Effect } from '../../../shared/effects'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import { effectsFrom } from '../../core/creatures/changes'
import { statusesOf } from '../../core/creatures/effects'
import type { World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature } from '../../core/engine/state'
import { TRAITS, type Bearer, type BuiltInTrait } from './catalog'
import { refillOf } from './counters'
import { characters } from './rule'

export const traitsOffered = (world: World): BuiltInTrait[] => TRAITS[world.book.edition.id]

export interface HeldTrait {
  trait: BuiltInTrait
  bearer: Bearer
}

/** One that the edition lacks stays on the sheet, and does nothing. */
export function traitsHeld({ stats, overrides }: Creature, world: World): HeldTrait[] {
  const modifier = (ability: Ability) => modifierOf((stats.abilities[ability] ?? 10) + (overrides[ability] ?? 0))
  return (readDraft(stats).traits ?? []).flatMap(({ id, level = stats.level }) => {
    const trait = traitsOffered(world).find((one) => one.id === id)
    return trait ? { trait, bearer: { level, modifier } } : []
  })
}

export function counterFor({ trait, bearer }: HeldTrait): Counter | undefined {
  const [max = 0, recovery = 'long'] = trait.uses?.(bearer) ?? []
  return max > 0 ? { id: `trait:${trait.id}`, label: trait.name, max, ...refillOf(recovery) } : undefined
}

/** Effects cannot read the sheet, so this goes by its statuses and its hit points. */
function suffers(creature: Creature, names: string[], world: World): boolean {
  const isDown = creature.dead || creature.hp <= world.book.edition.unconsciousAt
  const has = new Set([...(isDown ? ['unconscious'] : []), ...statusesOf(creature, world).map(({ name }) => name)])
  for (const name of has)
    for (const change of world.book.conditions.get(name)?.changes ?? [])
      if (change.kind === 'condition') has.add(change.name)
  return names.some((name) => has.has(name))
}

export const isWorking = (creature: Creature, { unless }: BuiltInTrait, world: World): boolean =>
  !unless || !suffers(creature, unless, world)

export const traitEffects = (creature: Creature, world: World): Effect[] =>
  traitsHeld(creature, world).flatMap(({ trait, bearer }) =>
    trait.changes && isWorking(creature, trait, world) ? effectsFrom(trait.name, trait.changes(bearer)) : [],
  )

const traitSet = characters.event<{ name: string; on: boolean }>('trait', {
  gm: ({ name, on }, { who }) => `${who} ${on ? 'has' : 'no longer has'} ${name}`,
})

characters.command('trait.set', (game, { creatures, trait: id, on, level }) => {
  const { name } =
    traitsOffered(game).find((one) => one.id === id) ?? refuse(`This edition has no trait called “${id}”.`)
  for (const creature of game.creatures(creatures)) {
    const stats = readDraft(creature.stats)
    const others = (stats.traits ?? []).filter((one) => one.id !== id)
    creature.stats.traits = on ? [...others, { id, ...(level && { level }) }] : others
    traitSet.emit(game, creature, { name, on })
    game.fireCreature('edited', creature)
  }
})

const namesIn = (world: World) => traitsOffered(world).map(({ name }) => name)

characters.verb({
  words: ['trait'],
  usage: 'trait evasion @rook',
  help: 'Gives a built-in trait. “off” takes it away, and “level 3” is the level of the class that gives it.',
  suggest: namesIn,
  parse: (line) => {
    const offered = traitsOffered(line.world)
    const said = line.choice([...namesIn(line.world), ...offered.map(({ id }) => id)])
    const trait =
      offered.find(({ id, name }) => said === name || said === id) ?? line.lacks(listed(namesIn(line.world), 'or'))
    return {
      type: 'trait.set',
      trait: trait.id,
      on: !line.flag('off'),
      level: line.numberField('level'),
      creatures: line.ids(),
    }
  },
})
