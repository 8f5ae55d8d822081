// Mutations that ask for something in play, and those that a creature uses.
import { MINUTE, type Ability, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { areFoes } from '../../../shared/views/gm'
import { inFight, isPresent } from '../../core/creatures/roster'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { addStatus, endStatuses, type Duration } from '../../core/creatures/statuses'
import { likelyNear } from '../../features/map/membership'
import { expose } from '../radiation-5e/ionization'
import { radiation5e } from '../radiation-5e/rule'
import { mutationOf, isArmored } from './effects'
import { amend, existingMutation } from './gaining'
import { mutations, record, REF } from './rule'
import { CONDITION_FROM, DAILY_USES, titleOf } from './tables'

const DC = 15

/** Returns the way to ask for this mutation's save against a condition. One that has a duration also ends on a save. */
function saveOr(mutation: keyof typeof CONDITION_FROM, ability: Ability, duration?: Duration) {
  const name = CONDITION_FROM[mutation]
  const source = titleOf({ mutation })
  const stands = (creature: Creature, _: null, world: World) =>
    !!mutationOf(creature, mutation) &&
    !creature.stats.conditionImmunities.includes(name) &&
    // One that runs out can start afresh.
    (!!duration || !sheetOf(creature, world).has.has(name))
  const save = mutations.roll(mutation, {
    stands,
    run: (game, creature, { passed }) => {
      if (!passed)
        addStatus(game, creature, { name, source, rule: mutations.id, save: duration && { ability, dc: DC } }, duration)
    },
  })
  return (game: Game, creature: Creature, why = source): void => {
    if (!stands(creature, null, game)) return
    save.ask(game, creature, { kind: 'save', ability, dc: DC, why, tags: [name], ref: REF, needsAwake: true }, null)
  }
}

const resistRage = saveOr('berserker', 'wis')
const resistConfusion = saveOr('easily-confused', 'wis', { seconds: MINUTE })
const keepFooting = saveOr('decreased-coordination', 'dex')

const isFading = ({ rule, name }: { rule?: string; name: string }) => rule === mutations.id && name === 'invisible'
export const hasFaded = (creature: Creature): boolean => Object.values(creature.statuses).some(isFading)

mutations.onCreature('reeling', (game, creature, { hit }) => {
  const attacker = hit.attacker ? game.state.creatures[hit.attacker] : undefined
  if (!attacker) return hit.rule ? undefined : resistRage(game, creature, 'Berserker, if a foe dealt it')
  if (areFoes(attacker, creature)) resistRage(game, creature)
  if (hasFaded(attacker)) endStatuses(game, game.creature(attacker.id), isFading)
})

mutations.onCreature('attacked', (game, creature) => endStatuses(game, creature, isFading))

mutations.onCreature('rolledInitiative', (game, creature) => resistConfusion(game, creature))

mutations.onCreature('does', (game, creature, deed) => {
  if (deed === 'dash') keepFooting(game, creature)
  if (deed === 'cast') endStatuses(game, creature, isFading)
})

const aura = mutations.offer('aura', {
  stands: (creature, _, world) => !!mutationOf(creature, 'nuked') && world.book.isOn(radiation5e.id),
  run: (game, mutant, { picked }) => {
    record.edit(mutant).inAura = picked
    for (const creature of game.creatures(picked)) expose(game, creature, 'medium', `${mutant.name}’s aura`)
  },
})

const AURA_FEET = 10

function askWhoIsNear(game: Game, creature: Creature): void {
  const isHere = (id: Id) => {
    const other = game.state.creatures[id]
    return !!other && isPresent(other)
  }
  const picked = likelyNear(game, AURA_FEET, creature, readDraft(record.of(creature).inAura ?? []).filter(isHere))
  if (!picked) return
  const offer = {
    why: `${creature.name}’s aura`,
    text: `Who is within ${AURA_FEET} ft of ${creature.name}? They are exposed to Medium radiation.`,
    choices: [{ id: 'expose', label: 'Expose them' }],
    picked,
    othersOnly: true,
    thisTurn: inFight(game),
  }
  aura.ask(game, creature, offer, null)
}

mutations.onCreature('turnStart', (game, creature) => {
  if (mutationOf(creature, 'nuked') && game.book.isOn(radiation5e.id)) askWhoIsNear(game, creature)
})

export function psionicDc(creature: Creature, world: World): number {
  const { proficiency, modifiers } = sheetOf(creature, world)
  return 8 + proficiency + modifiers.cha
}

const cast = mutations.event<{ power: string; dc: number; left: number }>('cast', {
  gm: ({ power, dc, left }, { who }) => `${who} used ${power}, DC ${dc}: ${left} left today`,
  players: ({ power }, { who }) => `${who} used ${power}`,
  ref: REF,
})

const lit = mutations.event<boolean>('sunlight', {
  gm: (inSunlight, { who }) => `${who} is ${inSunlight ? 'in' : 'out of the'} sunlight`,
})

const dressed = mutations.event<boolean>('armor', {
  gm: (armored, { who }) => `${who} wears ${armored ? '' : 'no '}armor`,
})

mutations.command('mutation.use', (game, { creature: id, which }) => {
  const creature = game.creature(id)
  const { row, used = 0 } = existingMutation(creature, which)
  if (row.power) {
    if (used >= DAILY_USES) game.notice(`${creature.name} had no use of ${row.power} left today.`)
    else amend(creature, which, { used: used + 1 })
    const told = { power: row.power, dc: psionicDc(creature, game), left: Math.max(0, DAILY_USES - used - 1) }
    cast.emit(game, creature, told, { secret: which })
    game.fireCreature('does', creature, 'cast')
  } else if (row.key === 'invisibility') {
    if (hasFaded(creature)) endStatuses(game, creature, isFading)
    else addStatus(game, creature, { name: 'invisible', source: row.name, rule: mutations.id })
  } else if (row.key === 'sunlight-sensitivity') {
    const own = record.edit(creature)
    own.inSunlight = !own.inSunlight
    lit.emit(game, creature, own.inSunlight)
  } else if (row.key === 'natural-armor') {
    const armored = !isArmored(creature, game)
    record.edit(creature).armored = armored
    dressed.emit(game, creature, armored)
  } else if (row.key !== 'nuked') refuse(`${row.name} works by itself, and has nothing to use.`)
  else if (game.book.isOn(radiation5e.id)) askWhoIsNear(game, creature)
  else refuse(`The aura needs ${radiation5e.info.name}, which is off in this campaign.`)
})

mutations.onCreature('rested', (_, creature, { kind }) => {
  if (kind !== 'long') return
  for (const { id, used } of record.of(creature).gained) if (used) amend(creature, id, { used: 0 })
})
