// The saves that injuries bring in play. Where several ask for the same one, the highest DC stands for all.
import { ROUND, type DamageType } from '../../../shared/basics'
import { inFight } from '../../core/creatures/roster'
import { note } from '../../core/creatures/changes'
import { breakConcentration } from '../../core/creatures/concentration'
import { ofKind } from '../../core/creatures/effects'
import type { Game, World } from '../../core/engine/game'
import type { Creature, Status } from '../../core/engine/state'
import { addStatus, type Duration } from '../../core/creatures/statuses'
import { harmsOf, injuriesOf, type ActiveHarm } from './harm'
import { injuries, REF } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

const STUNNING: DamageType[] = ['bludgeoning', 'thunder', 'necrotic']

/** The injury that asks, by id and by name. */
type Asker = { injury: string; source: string }

interface Save {
  ability: 'con' | 'dex'
  /** What passing it wins. */
  to: string
  status: Pick<Status, 'name' | 'changes'>
  lasts?: (creature: Creature) => Duration
  onlyInFight?: boolean
}

function saveAgainst(step: string, { ability, to, status, lasts, onlyInFight }: Save) {
  const roll = injuries.roll<Asker>(step, {
    stands: (creature, { injury }, world) =>
      injuriesOf(creature).some(({ id }) => id === injury) && (!onlyInFight || inFight(world)),
    run: (game, creature, { passed }, { source }) => {
      // Getting up is not up to the injury, so being prone does not hang on this system.
      const rule = lasts && injuries.id
      if (!passed) addStatus(game, creature, { ...status, rule, source }, lasts?.(creature))
    },
  })
  return (game: Game, creature: Creature, dcOf: (harm: ActiveHarm) => number | undefined) => {
    const [worst] = harmsOf(creature, game).toSorted((a, b) => (dcOf(b) ?? 0) - (dcOf(a) ?? 0))
    const dc = worst && dcOf(worst)
    if (!dc) return
    const { source, injury } = worst
    const spec = { ability, dc, why: `${source}: ${to}`, ref: REF, needsAwake: true, secret: injury.secret }
    roll.ask(game, creature, { kind: 'save', ...spec }, { injury: injury.id, source })
  }
}

const untilNextTurn = ({ id }: Creature): Duration => ({ until: { edge: 'start', creature: id } })

const keepFooting = saveAgainst('footing', { ability: 'dex', to: 'stay upright', status: { name: 'prone' } })

const keepSenses = saveAgainst('stun', {
  ability: 'con',
  to: 'avoid being stunned',
  status: { name: 'stunned' },
  lasts: untilNextTurn,
})

const react = saveAgainst('reaction', {
  ability: 'con',
  to: 'take a reaction',
  status: { name: 'doubled over', changes: [{ kind: 'noReactions' }, note('No reactions until its next turn starts')] },
  lasts: untilNextTurn,
})

const breathe = saveAgainst('turn', {
  ability: 'con',
  to: 'take a full turn',
  status: { name: 'short of breath', changes: [note('An action or a bonus action this turn, not both')] },
  lasts: ({ id }) => ({ rounds: 0, until: { edge: 'end', creature: id } }),
  onlyInFight: true,
})

injuries.onCreature('reeling', (game, creature, { types }) => {
  if (types.some((type) => STUNNING.includes(type))) keepSenses(game, creature, ({ stun }) => stun)
})

injuries.onCreature('does', (game, creature, deed) => {
  if (deed === 'move') keepFooting(game, creature, ({ move }) => move)
  if (deed === 'dash') {
    const sure = harmsOf(creature, game).find(({ dash }) => dash === 'falls')
    if (sure) addStatus(game, creature, { name: 'prone', source: sure.source })
    else keepFooting(game, creature, ({ dash, move }) => Number(dash ?? move ?? 0))
  }
  if (deed === 'reaction') {
    const [barred] = ofKind(game.sheet(creature).effects, 'noReactions')
    if (barred) game.notice(`${creature.name} can take no reaction (${barred.source}).`)
    else react(game, creature, ({ reaction }) => reaction)
  }
})

const longestFocus = (creature: Creature, world: World): number =>
  Math.min(...harmsOf(creature, world).map(({ focus = Infinity }) => focus))

injuries.onCreature('turnStart', (game, creature) => {
  if (longestFocus(creature, game) === ROUND) breakConcentration(game, creature)
  breathe(game, creature, ({ turn }) => turn)
})

/** Its data is the id of the concentration that it ends. */
const drifts = injuries.timer<string>('focus', {
  phase: 'expiry',
  label: () => 'concentration ends (concussed)',
  run: (game, creature) => breakConcentration(game, creature),
})

export const limitConcentration: CreatureHook<'sheetChanged'> = (game, creature, _, { has }) => {
  const longest = has.has('concentrating') ? longestFocus(creature, game) : Infinity
  const held = longest < Infinity && Object.values(creature.statuses).find(({ name }) => name === 'concentrating')
  if (!held) return drifts.clear(game, creature)
  const timed = drifts.find(game, creature)?.data === held.id && (drifts.left(game, creature) ?? 0) <= longest
  if (timed) return
  const timer = drifts.set(game, creature, longest, held.id)
  if (longest === ROUND) timer.byTurn = true
}
