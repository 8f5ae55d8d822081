// The GM's changes to a creature that is already in the campaign.
import { DAMAGE_TYPES, damageTypeCalled, type Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Stats } from '../../../shared/statblock'
import type { Kind } from '../../../shared/views/gm'
import { blockOf, idsOf, inFight } from './roster'
import { core } from '../engine/core'
import { bestiaryBlock, copyBlock, dropUnusedBlocks, refuseNamesake, statsIn, withStats } from './creatures'
import type { Game } from '../engine/game'
import { setHp } from '../combat/health'
import { rename } from './naming'
import { joinTable, leaveTable, seat } from '../combat/order'
import { readDraft } from '../engine/readDraft'
import type { Creature } from '../engine/state'
import { syncTimers } from '../time/timers'
import { showTurn } from '../combat/turns'

function setStats(game: Game, creature: Creature, stats: Stats): void {
  const unhurt = creature.hp === game.sheet(creature).maxHp.value
  creature.stats = stats
  // New base numbers are a correction, so 3.5e's hit points do not move with a corrected Constitution.
  const before = game.touched.get(creature.id)
  const after = game.sheet(creature)
  if (before) game.touched.set(creature.id, { ...before, fromCon: after.fromCon })
  if (unhurt && !creature.dead) setHp(game, creature, after.maxHp.value, true)
}

function changeSide(game: Game, creature: Creature, kind: Kind): void {
  if (creature.waiting) refuse(`${creature.name} is in a paused fight. Resume it first.`)
  game.fireCreature('changingSide', creature)
  creature.kind = kind
}

core.command('creature.edit', (game, { creature: id, name, alias, kind, stats, notes, portrait }) => {
  const creature = game.creature(id)
  const isNewCharacterName =
    (kind ?? creature.kind) === 'pc' && (creature.kind !== 'pc' || (name && name !== creature.name))
  if (isNewCharacterName) refuseNamesake(game, name ?? creature.name, id)
  if (kind && kind !== creature.kind) changeSide(game, creature, kind)
  if (name !== undefined && name !== creature.name) rename(creature, name)
  if (alias !== undefined) creature.alias = alias
  if (alias === null) delete creature.knownAs
  if (notes !== undefined) creature.notes = notes
  if (portrait !== undefined) creature.portrait = portrait ?? undefined
  if (stats) setStats(game, creature, withStats(readDraft(creature.stats), stats))
  if (stats || kind) game.fireCreature('edited', creature)
})

core.command('creature.refresh', (game, { creature: id }) => {
  const creature = game.creature(id)
  const old = blockOf(creature, game) ?? refuse(`${creature.name} did not come from the bestiary.`)
  const block = bestiaryBlock(game, old.id)
  creature.block = copyBlock(game, block)
  // Left behind, the old picture would pass for one that the GM chose for its disguise.
  if (creature.portrait === old.portrait) creature.portrait = block.portrait
  setStats(game, creature, { ...statsIn(block), hp: block.hp === old.hp ? creature.stats.hp : block.hp })
  dropUnusedBlocks(game)
  game.fireCreature('edited', creature)
})

core.command('creature.override', (game, { creature: id, number, value }) => {
  const creature = game.creature(id)
  const present = () => {
    const sheet = game.sheet(creature)
    return number === 'maxHp' || number === 'ac' || number === 'speed' ? sheet[number] : sheet.scores[number]
  }
  delete creature.overrides[number]
  const { value: before, terms } = present()
  if (value === null || value === before) return
  // Kept as a difference from before any halving, so that rules still move the number afterwards.
  creature.overrides[number] = (value - before) * 2 ** terms.filter(({ op }) => op === 'half').length
  if (present().value !== value) game.notice(`A rule holds that number at ${present().value} for now.`)
})

export const hiddenSet = core.event<{ hidden: boolean; hp: number; maxHp: number }>('hidden', {
  gm: ({ hidden }, { who }) => `${who} is ${hidden ? 'hidden' : 'revealed'}`,
})

core.command('creature.hide', (game, { creatures, hidden }) => {
  const changing = game.creatures(creatures).filter((one) => one.hidden !== hidden)
  for (const creature of changing) {
    creature.hidden = hidden
    hiddenSet.emit(game, creature, { hidden, hp: creature.hp, maxHp: game.sheet(creature).maxHp.value })
  }
  if (!hidden && game.creatures(creatures).some(({ fogged }) => fogged))
    game.notice('Players will not know of a monster that is under fog until the fog lifts, or it comes out.')
  showTurn(game)
})

const absenceSet = core.event<{ absent: boolean }>('absent', {
  gm: ({ absent }, { who }) => `${who} is ${absent ? 'absent' : 'back'}`,
})

core.command('creature.absent', (game, { creatures, absent }) => {
  const changing = game.creatures(creatures).filter((one) => one.absent !== absent)
  for (const creature of changing) {
    creature.absent = absent
    syncTimers(game, creature)
    absenceSet.emit(game, creature, { absent })
  }
  const { order, initiative } = game.state.fight
  if (!absent && inFight(game))
    joinTable(
      game,
      changing.filter(({ id }) => order.includes(id) && !(id in initiative)),
    )
})

const stagedText = ({ on }: { on: boolean }, { who }: { who: string }) => `${who} ${on ? 'is back' : 'left the scene'}`
export const staged = core.event<{ on: boolean; hp: number; maxHp: number }>('staged', {
  gm: stagedText,
  players: stagedText,
})

/** Off the table with its state kept, as when it flees; or back on. */
export function stage(game: Game, ids: readonly Id[], on: boolean): void {
  const changing = game
    .creatures(ids)
    .filter(({ id, waiting }) => !waiting && game.state.fight.order.includes(id) !== on)
  // Both coming and going happen in the players' sight.
  if (on) seat(game, idsOf(changing))
  else game.fireCampaign('leavingScene', idsOf(changing))
  for (const creature of changing)
    staged.emit(game, creature, { on, hp: creature.hp, maxHp: game.sheet(creature).maxHp.value })
  if (on) joinTable(game, changing)
  else leaveTable(game, idsOf(changing))
}

core.command('creature.stage', (game, { creatures, on }) => stage(game, creatures, on))

const defenseSet = core.event<{ kind: string; against: string; off?: boolean }>('defense', {
  gm: ({ kind, against, off }, { who }) =>
    `${who} is ${off ? 'no longer ' : ''}${kind === 'resist' ? 'resistant' : kind} to ${against}`,
})

core.command('creature.defense', (game, { creatures, kind, against: given, amount, off }) => {
  const against = given.toLowerCase()
  const type = damageTypeCalled(against)
  const isCondition = game.book.conditions.has(against)
  const isHazard = game.book.rules.some(({ contributions: gives }) =>
    gives.some(({ hazards }) => hazards?.includes(against)),
  )
  if (!type && !(kind === 'immune' && (isCondition || isHazard))) {
    refuse(
      `“${given}” is not a damage type${kind === 'immune' ? ' or a condition' : ''}. The types are ${DAMAGE_TYPES.join(', ')}.`,
    )
  }
  const toggled = (list: string[]) => [...list.filter((one) => one !== against), ...(off ? [] : [against])]
  for (const creature of game.creatures(creatures)) {
    const { stats } = creature
    if (type) {
      const others = readDraft(stats.defenses).filter((one) => one.kind !== kind || one.type !== type)
      stats.defenses = off ? others : [...others, { kind, type, amount }]
    } else if (isCondition) stats.conditionImmunities = toggled(stats.conditionImmunities)
    else creature.immuneTo = toggled(creature.immuneTo)
    defenseSet.emit(game, creature, { kind, against, off })
  }
})

const DEEDS = { dash: 'dashes', move: 'moves', reaction: 'reacts', cast: 'casts a spell' }
const did = core.event<{ deed: keyof typeof DEEDS; spell?: string }>('did', {
  gm: ({ deed, spell }, { who }) => `${who} ${spell ? `casts ${spell}` : DEEDS[deed]}`,
})

core.command('creature.does', (game, { creature: id, deed, spell }) => {
  const creature = game.creature(id)
  did.emit(game, creature, { deed, spell })
  game.fireCreature('does', creature, deed)
})

export const revealed = core.event<{ secret: string }>('revealed', {
  gm: (_, { who }) => `Players were told more of ${who}`,
})

function reveal(game: Game, creature: Creature, secret: string): void {
  if (creature.revealed[secret]) return
  creature.revealed[secret] = true
  revealed.emit(game, creature, { secret })
}

core.command('secret.reveal', (game, { creatures, secret }) => {
  for (const creature of game.creatures(creatures)) reveal(game, creature, secret)
})
