// A summoned creature has a tag that names its owner. When that ends it leaves the table, and is removed after the fight.
import type { CommandOf } from '../../../shared/commands'
import { die } from '../../core/combat/health'
import { stage } from '../../core/creatures/creatureCommands'
import { addFromBlock, bestiaryBlock, removeCreatures } from '../../core/creatures/creatures'
import { everyone, idsOf, inFight, isHidden } from '../../core/creatures/roster'
import { addStatus, eachStatus, endStatus, endStatuses } from '../../core/creatures/statuses'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature, Status } from '../../core/engine/state'
import { leaveToGm } from '../statblocks/running/manual'
import type { Use } from '../statblocks/running/use'
import { isKnownCaster, type Plan } from './plan'
import { spellData, spells } from './rule'

type Summons = Pick<CommandOf<'creature.summon'>, 'block' | 'count' | 'seconds'>

const isBond = ({ kept }: Status): boolean => !!(kept as { summoned?: true } | undefined)?.summoned

const LOOSE = { name: 'Uncontrolled', changes: [{ kind: 'note', text: 'It is hostile to its summoner’s side' }] }

function summon(
  game: Game,
  owner: Creature,
  { block, count, seconds }: Summons,
  use?: Use,
  breaksLoose?: boolean,
): void {
  const kind = owner.kind === 'monster' ? 'monster' : 'ally'
  const { heldBy, spell } = use?.lasting ?? {}
  for (const creature of addFromBlock(game, { block, count, kind, hidden: isHidden(owner) })) {
    const secret = isKnownCaster(owner) ? undefined : game.newId('tag:')
    const bond = { name: 'Summoned', source: use?.title ?? owner.name, by: owner.id, heldBy, spell, secret }
    addStatus(
      game,
      creature,
      { ...bond, heldBy: breaksLoose ? undefined : heldBy, kept: { summoned: true } },
      { seconds },
    )
    if (breaksLoose) addStatus(game, creature, { ...bond, name: 'Controlled', kept: { riders: { leaves: LOOSE } } })
  }
}

export function summonFor(game: Game, caster: Creature, use: Use, plan: Plan, summons: Partial<Summons>): void {
  const { block, seconds } = summons
  if (block === undefined) {
    const spell = use.lasting?.spell
    addStatus(
      game,
      caster,
      { name: use.name, spell, heldBy: use.lasting?.heldBy, secret: game.newId('tag:'), kept: {} },
      { seconds },
    )
    return leaveToGm(game, caster, use.title, 'Nothing was named to summon. Add it by hand.')
  }
  const count = summons.count ?? plan.summons?.(bestiaryBlock(game, block).cr ?? 1) ?? 1
  summon(game, caster, { block, count, seconds }, use, plan.breaksLoose)
}

spells.command('creature.summon', (game, { owner, ...summons }) => summon(game, game.creature(owner), summons))

export const vanish: CreatureHook<'statusEnded'> = (game, creature, status) => {
  if (!isBond(status)) return
  spellData.edit(creature).vanished = true
  stage(game, [creature.id], false)
}

/** It makes no death saves. */
export const vanishAtZero: CreatureHook<'sheetChanged'> = (game, creature) => {
  if (creature.hp > 0 || !Object.values(readDraft(creature.statuses)).some(isBond)) return
  die(game, creature)
  endStatuses(game, creature, isBond)
}

export const dismissSummons: CreatureHook<'removing'> = (game, owner) =>
  eachStatus(
    game,
    (status) => isBond(status) && status.by === owner.id,
    (creature, { id }) => endStatus(game, creature, id),
  )

const vanished = (game: Game) => everyone(game).filter((one) => spellData.of(one).vanished)

/** Taking back the hit that ended the spell has given them their tags again. */
export function bringBackSummons(game: Game): void {
  const back = idsOf(vanished(game).filter(({ statuses }) => Object.values(statuses).some(isBond)))
  for (const creature of game.creatures(back)) delete spellData.edit(creature).vanished
  if (back.length > 0) stage(game, back, true)
}

/** Until the fight is over, a hit that sent them away may yet be taken back. One that the GM has brought back stays. */
export function removeVanished(game: Game): void {
  if (inFight(game)) return
  const gone = idsOf(vanished(game)).filter((id) => !game.state.fight.order.includes(id))
  if (gone.length > 0) removeCreatures(game, gone, true)
}
