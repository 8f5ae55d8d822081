// A campaign's edition, rule systems, switches and game sessions.
import { freeze, produce } from 'immer'
import { EDITION_NAMES } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { listed } from '../../../shared/words'
import { everyone, idsOf } from '../creatures/roster'
import { core } from './core'
import { recordOf, type CreatureRecord } from '../creatures/creatures'
import type { Game } from './game'
import { setHp } from '../combat/health'
import type { CampaignHook } from './rule'
import { settle } from './settle'
import { breakOffSkips } from '../time/skips'
import type { Setup } from './state'
import { syncTimers } from '../time/timers'

/** The one way to change which rules apply. Nobody gains or loses anything by it that changing back would not undo. */
export function changeSetup(game: Game, change: (setup: Setup) => void): void {
  settle(game)
  const before = game.book
  const sheets = new Map(everyone(game).map((one) => [one.id, game.sheet(one)]))
  game.state.setup = freeze(
    produce(before.setup, (setup) => void change(setup)),
    true,
  )
  game.book = game.deps.rulebook(game.state.setup)
  // A skip that waits for a system's roll must not run on without it.
  if (before.running.some(({ id }) => before.isOn(id) && !game.book.isOn(id))) breakOffSkips(game)
  syncTimers(game, null)
  const creatures = game.creatures(idsOf(everyone(game)))
  for (const creature of creatures) {
    syncTimers(game, creature)
    const full = creature.hp + (creature.spareHp ?? 0)
    setHp(game, creature, full, true)
    if (full > creature.hp) creature.spareHp = full - creature.hp
    const after = game.sheet(creature)
    game.touched.set(creature.id, after)
    game.fireCreature('sheetChanged', creature, sheets.get(creature.id) ?? after, after)
  }
  for (const rule of game.book.running) {
    if (before.isOn(rule.id) || !game.book.isOn(rule.id)) continue
    for (const hook of rule.hooks.get('turnedOn') ?? []) (hook as CampaignHook<'turnedOn'>)(game)
  }
}

function systemOf(game: Game, id: string) {
  const optional = game.book.rules.filter(({ info }) => !info.always)
  return (
    optional.find((rule) => rule.id === id) ??
    refuse(`There is no rule system called “${id}”. There are ${optional.map((rule) => rule.id).join(', ')}.`)
  )
}

function setSystems(game: Game, setup: Setup, ids: string[]): void {
  const rules = [...new Set(ids)].map((id) => systemOf(game, id))
  for (const { id, info } of rules) {
    const rival = rules.find((other) => other.id !== id && info.slot && other.info.slot === info.slot)
    if (rival) refuse(`A campaign has one ${info.slot}: pick ${id} or ${rival.id}.`)
  }
  setup.systems = rules.map(({ id }) => id)
  setup.switches = Object.fromEntries(
    Object.entries(setup.switches).filter(([id]) => game.book.rule(id.split('/')[0] ?? '')?.info.always),
  )
}

const setupChanged = core.event<string>('setup', { gm: (what) => what })

core.command('systems.set', (game, { systems }) => changeSetup(game, (setup) => setSystems(game, setup, systems)))

/** Each setting that a preset can change, in the words that say what it is now. */
function settingsOf(game: Game): string[] {
  const { rules, edition } = game.book
  const onOrOff = (on: boolean) => (on ? 'on' : 'off')
  return [
    `the edition is ${EDITION_NAMES[edition.id]}`,
    ...rules.map(({ id, info }) => `${info.name} is ${onOrOff(game.book.isOn(id))}`),
    ...rules.flatMap(({ switches }) => switches.map(({ label, isOn }) => `“${label}” is ${onOrOff(isOn(game))}`)),
  ]
}

core.command('campaign.preset', (game, { preset: id }) => {
  const preset = game.book.presets.find((one) => one.id === id) ?? refuse(`There is no preset called “${id}”.`)
  const before = new Set(settingsOf(game))
  changeSetup(game, (setup) => {
    setup.edition = preset.edition
    setSystems(game, setup, preset.systems)
  })
  const changes = settingsOf(game).filter((setting) => !before.has(setting))
  game.notice(changes.length > 0 ? `With this preset, ${listed(changes)}.` : 'This preset is already on.')
})

core.command('system.turn', (game, { system, on }) => {
  const { name, slot } = systemOf(game, system).info
  const rival = on && slot ? game.book.running.find(({ id, info }) => id !== system && info.slot === slot) : undefined
  if (rival) game.notice(`A campaign has one ${slot}, so ${rival.info.name} is now off. Its data is kept.`)
  changeSetup(game, (setup) => {
    setup.systems = [...setup.systems.filter((id) => id !== system && id !== rival?.id), ...(on ? [system] : [])]
  })
  setupChanged.emit(game, null, `${name} is ${on ? 'on' : 'off'}`)
})

core.command('switch.set', (game, { switch: id, on }) => {
  if (!game.book.rules.some(({ switches }) => switches.some((one) => one.id === id)))
    refuse(`There is no switch called “${id}”.`)
  changeSetup(game, (setup) => (setup.switches[id] = on))
})

core.command('campaign.edition', (game, { edition }) => {
  changeSetup(game, (setup) => (setup.edition = edition))
  setupChanged.emit(game, null, `The edition is ${EDITION_NAMES[edition]}`)
})

core.command('campaign.rolls', (game, { rolls }) => changeSetup(game, (setup) => (setup.rolls = rolls)))
core.command('campaign.rename', (game, { name }) => void (game.state.name = name))
/** It keeps everyone's names, so that a past game session reads the same whatever happens to them later. */
export const sessionEnded = core.event<{ session: number; cast: CreatureRecord[] }>('sessionEnded', {
  gm: ({ session }) => `Game session ${session} ends`,
  heading: true,
})

core.command('session.end', (game, { unheard }) => {
  if (unheard) game.notice(`The session has ended. No meter is on, so “${unheard}” moves nothing.`)
  game.fireCampaign('sessionEnding')
  sessionEnded.emit(game, null, { session: game.state.session, cast: everyone(game).map(recordOf) })
  game.state.session++
})
