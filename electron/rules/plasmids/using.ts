// Using a plasmid, and what it does while it lasts.
import type { Id } from '../../../shared/basics'
import type { Plasmid } from '../../../shared/commands/rules/plasmids'
import { durationText } from '../../../shared/words'
import { note } from '../../core/creatures/changes'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { addStatus } from '../../core/creatures/statuses'
import { existing, plasmidsOf } from './catalog'
import { forgot, knownPlasmid } from './readying'
import { plasmids, record, REF } from './rule'
import { excessOf, exert, isExhausted, setSpent, toleranceOf } from './strain'

/** The save that a use needs first, while strain is over tolerance. */
export function strainDc(creature: Creature, { level }: Plasmid, world: World): number | undefined {
  const excess = excessOf(creature, world)
  return excess > 0 ? 20 + level + excess : undefined
}

export const saveDc = (user: Creature, { level, save }: Plasmid, world: World): number =>
  save?.dc ?? 10 + level + sheetOf(user, world).modifiers.con

export const secondsOf = (user: Creature, { duration, perLevel }: Plasmid, world: World): number | undefined =>
  duration && duration * (perLevel ? sheetOf(user, world).level : 1)

const used = plasmids.event<{ name: string; seconds?: number; strain: number; tolerance: number }>('used', {
  gm: ({ name, seconds, strain, tolerance }, { who }) =>
    `${who} used ${name}${seconds ? ` for ${durationText(seconds)}` : ''}: strain ${strain}/${tolerance}`,
  players: ({ name }, { who }) => `${who} used ${name}`,
  ref: REF,
})

const failedText = (name: string, { who }: { who: string }) => `${who}’s ${name} failed`
const failed = plasmids.event<string>('failed', { gm: failedText, players: failedText, tone: 'bad', ref: REF })
const ended = plasmids.event<string>('ended', { gm: (name, { who }) => `${who}’s ${name} ended` })

function end(game: Game, creature: Creature, id: string): void {
  if (!record.of(creature).active.includes(id)) return
  const own = record.edit(creature)
  own.active = own.active.filter((one) => one !== id)
  runsOut.clear(game, creature, id)
  for (const { name } of existing([id], game)) ended.emit(game, creature, name)
}

export const runsOut = plasmids.timer<string>('runsOut', {
  phase: 'expiry',
  label: (id, _, world) => existing([id], world).map(({ name }) => `${name} ends`)[0],
  run: end,
})

type Affliction = { source: string; condition?: string; seconds?: number; shuns?: string }

export const targetSave = plasmids.roll<Affliction>('target', {
  run: (game, target, { passed }, { source, condition, seconds, shuns }) => {
    if (passed) return
    const rule = plasmids.id
    const duration = seconds ? { seconds } : { until: { edge: 'end' as const, creature: target.id } }
    if (condition) addStatus(game, target, { name: condition, source, rule }, duration)
    const mindless = target.stats.abilities.int === null
    if (!shuns || (!mindless && game.sheet(target).scores.int.value > 2)) return
    const name = `unwilling to bite ${shuns}`
    if (Object.values(target.statuses).some((status) => status.name === name)) return
    addStatus(game, target, {
      name,
      source,
      rule,
      changes: [note(`Will not willingly bite ${shuns}`)],
      secret: game.newId('tag:'),
    })
  },
})

type Use = { id: string; targets?: Id[] }

function takeEffect(game: Game, creature: Creature, { id, targets = [] }: Use): void {
  const plasmid = knownPlasmid(creature, id, game)
  const { name, save } = plasmid
  const seconds = secondsOf(creature, plasmid, game)
  const own = record.edit(creature)
  own.strain += plasmid.cost
  used.emit(game, creature, { name, seconds, strain: own.strain, tolerance: toleranceOf(creature, game).value })
  exert(game, creature)
  if (seconds) {
    if (!own.active.includes(id)) own.active.push(id)
    runsOut.set(game, creature, seconds, id, id)
  }
  if (!save) return
  const roll = {
    kind: 'save',
    ability: save.ability,
    dc: saveDc(creature, plasmid, game),
    why: name,
    ref: REF,
  } as const
  for (const target of game.creatures(targets.filter((one) => one in game.state.creatures)))
    targetSave.ask(
      game,
      target,
      { ...roll, tags: save.condition ? [save.condition] : [] },
      { source: name, condition: save.condition, seconds },
    )
}

const strainSave = plasmids.roll<Use>('strain', {
  stands: (creature, { id }, world) =>
    record.of(creature).known.includes(id) && plasmidsOf(world).has(id) && !isExhausted(creature, world),
  dc: (creature, { id }, world) => existing([id], world).map((plasmid) => strainDc(creature, plasmid, world))[0],
  waived: takeEffect,
  run: (game, creature, { passed }, use) => {
    if (passed) return takeEffect(game, creature, use)
    failed.emit(game, creature, knownPlasmid(creature, use.id, game).name)
    setSpent(game, creature, true)
    exert(game, creature)
  },
})

/** Why the rules forbid this use, if they do. */
export function whyForbidden(creature: Creature, { id, name }: Plasmid, world: World): string | undefined {
  const unable = ['unconscious', 'incapacitated'].find((state) => sheetOf(creature, world).has.has(state))
  if (unable) return `${creature.name} is ${unable}, and can use no plasmid.`
  if (isExhausted(creature, world)) return `${creature.name} is exhausted, and can use no plasmid.`
  return record.of(creature).readied.includes(id) ? undefined : `${creature.name} does not have ${name} readied.`
}

plasmids.command('plasmid.use', (game, { creature: who, plasmid: id, targets, anyway }) => {
  const creature = game.creature(who)
  const plasmid = knownPlasmid(creature, id, game)
  if (creature.dead) return game.notice(`${creature.name} is dead.`)
  const bar = whyForbidden(creature, plasmid, game)
  if (bar && !anyway) return game.notice(`${bar} To allow it, use it “anyway”.`)
  const dc = isExhausted(creature, game) ? undefined : strainDc(creature, plasmid, game)
  if (dc === undefined) return takeEffect(game, creature, { id, targets })
  const why = `${plasmid.name}, over tolerance`
  strainSave.ask(
    game,
    creature,
    { kind: 'save', ability: 'con', dc, why, tags: ['plasmid'], ref: REF },
    { id, targets },
  )
})

plasmids.command('plasmid.end', (game, { creature: who, plasmid: id }) => {
  const creature = game.creature(who)
  const { name } = knownPlasmid(creature, id, game)
  if (!record.of(creature).active.includes(id)) game.notice(`${creature.name}’s ${name} is not running.`)
  end(game, creature, id)
})

plasmids.command('plasmid.forget', (game, { creatures, plasmid: id }) => {
  for (const creature of game.creatures(creatures)) {
    const { name } = knownPlasmid(creature, id, game)
    end(game, creature, id)
    const own = record.edit(creature)
    own.known = own.known.filter((one) => one !== id)
    own.readied = own.readied.filter((one) => one !== id)
    forgot.emit(game, creature, name)
  }
})

plasmids.onCreature('died', (game, creature) => {
  for (const id of readDraft(record.of(creature).active)) end(game, creature, id)
})
