// A changed shape swaps a creature's numbers and stat block for as long as its tag lasts.
import { modifierOf, type Ability } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Stats } from '../../../shared/statblock'
import { correctHp, heal } from '../../core/combat/health'
import { copyBlock, dropUnusedBlocks, statsIn } from '../../core/creatures/creatures'
import { blockOf } from '../../core/creatures/roster'
import { statusesOf } from '../../core/creatures/effects'
import { endStatus } from '../../core/creatures/statuses'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { CreatureHook } from '../../core/engine/rule'
import type { Creature, Status } from '../../core/engine/state'
import { ridersOf, type ShapeRule } from './plan'
import { spellData, spells } from './rule'

const changed = spells.event<{ into?: string }>('shapeChanged', {
  gm: ({ into }, { who }) => (into ? `${who} takes the shape of ${into}` : `${who} is back in its own shape`),
})

function withBody(own: Stats, form: Stats): Stats {
  const { size, type, ac, touchAc, flatFootedAc, speed, movement } = form
  const { str, dex, con } = form.abilities
  const abilities = { ...own.abilities, str, dex, con }
  const shift = (ability: Ability) => modifierOf(abilities[ability] ?? 10) - modifierOf(own.abilities[ability] ?? 10)
  const saves = Object.fromEntries(
    Object.entries(own.saves).map(([one, bonus]) => [one, bonus + shift(one as Ability)]),
  )
  return { ...own, size, type, ac, touchAc, flatFootedAc, maxDex: undefined, speed, movement, abilities, saves }
}

const STATS_BY_RULE: Record<ShapeRule, (own: Stats, form: Stats) => Stats> = {
  newHitPoints: ({ level }, form) => ({ ...form, level }),
  temporaryHitPoints: ({ level, type, hp }, form) => ({ ...form, level, type, hp }),
  bodyOnly: withBody,
}

function takeShape(game: Game, creature: Creature, status: Status): void {
  const { block: id = '', rule = 'newHitPoints' } = ridersOf(status).shape ?? {}
  const form = game.deps.library.block(id)
  if (!form) return endStatus(game, creature, status.id)
  const { stats, overrides, hp } = readDraft(creature)
  spellData.edit(creature).trueForm = { status: status.id, rule, stats, overrides, hp, block: blockOf(creature, game) }
  creature.stats = STATS_BY_RULE[rule](stats, statsIn(form))
  creature.overrides = {}
  creature.block = copyBlock(game, form)
  changed.emit(game, creature, { into: form.name })
  if (rule === 'newHitPoints') correctHp(game, creature, { hp: game.sheet(creature).maxHp.value })
  else if (rule === 'temporaryHitPoints') correctHp(game, creature, { tempHp: form.hp })
  else heal(game, creature, stats.level, { source: status.name })
}

function revert(game: Game, creature: Creature): void {
  const own = spellData.of(readDraft(creature)).trueForm
  if (!own) return
  delete spellData.edit(creature).trueForm
  creature.stats = own.stats
  creature.overrides = own.overrides
  creature.block = own.block && copyBlock(game, own.block)
  dropUnusedBlocks(game)
  changed.emit(game, creature, {})
  if (own.rule === 'temporaryHitPoints') correctHp(game, creature, { tempHp: 0 })
  else if (own.rule === 'newHitPoints' && !creature.dead) correctHp(game, creature, { hp: own.hp })
}

/** Keeps the shape in step with the tags: the latest counts, and ends any other. */
export function followShape(game: Game, creature: Creature): void {
  const tags = statusesOf(creature, game).filter((status) => ridersOf(status).shape)
  const latest = tags.at(-1)
  const own = spellData.of(creature).trueForm
  if (own?.status === latest?.id) {
    const isWornOut = own?.rule === 'temporaryHitPoints' && creature.tempHp === 0
    const isDown = own?.rule === 'newHitPoints' && creature.hp <= 0
    if (latest && (isWornOut || isDown || creature.dead)) endStatus(game, creature, latest.id)
    return
  }
  revert(game, creature)
  for (const { id } of tags.slice(0, -1)) endStatus(game, creature, id, { replaced: true })
  if (latest) takeShape(game, creature, latest)
}

/** Damage beyond the form's hit points carries over. */
export const fallOutOfShape: CreatureHook<'hpChanging'> = (game, creature, change) => {
  const own = spellData.of(creature).trueForm
  if (own?.rule !== 'newHitPoints' || change.reason !== 'damage' || creature.hp + change.by > 0) return
  change.by += creature.hp
  endStatus(game, creature, own.status)
  revert(game, creature)
  change.reserve = creature.hp
}

/** A replay knows one set of hit points. */
export const refuseAcrossShapes: CreatureHook<'takenBack'> = (game, creature, { event }) => {
  if (game.deps.events().some((one) => one.id > event && one.who === creature.id && changed.read(one)))
    refuse(`${creature.name} has changed shape since that hit. Undo it, or set the hit points by hand.`)
}
