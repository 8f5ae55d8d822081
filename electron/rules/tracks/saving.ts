// Putting what the GM has written into a campaign, and taking it out.
import { HOMEBREW_LIMITS, idOf, KINDS, systemOf, type Kind } from '../../../shared/homebrew/kinds'
import type { Contents } from '../../../shared/homebrew/pack'
import type { Track } from '../../../shared/homebrew/track'
import { linkTo } from '../../../shared/links'
import { refuse } from '../../../shared/refusal'
import { everyone, idsOf } from '../../core/creatures/roster'
import type { Game } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import { prepared } from '../../features/prep/prep'
import { changeSetup } from '../../core/engine/setup'
import { endStatuses } from '../../core/creatures/statuses'
import { checkContents } from './check'
import { runningOf } from './compile'
import { shelfOf, tableOf, writtenIn } from './written'

export const resultsIn = ({ movers, stages }: Track) =>
  [...movers, ...stages].flatMap(({ save, results }) => [...results, ...(save?.passed ?? [])])

/** Conditions go by lower-case names, however they were typed. */
export function tidied<Value>(value: Value): Value {
  return JSON.parse(JSON.stringify(value), (_, part: { kind?: string; name?: string } | null) =>
    part?.kind === 'condition' || part?.kind === 'ignoreCondition' ? { ...part, name: part.name?.toLowerCase() } : part,
  ) as Value
}

/** A zone lets go of a mover that is gone. A pack's author may rename one that has no id, which the zone then follows. */
function mendZones(game: Game, before: Track, after?: Track): void {
  const system = systemOf(before.id)
  const [was = [], is = []] = [before, after].map((track) =>
    track?.movers.filter(({ when }) => when.on === 'zone').map(linkTo),
  )
  const [gone, come] = [was.filter((name) => !is.includes(name)), is.filter((name) => !was.includes(name))]
  if (gone.length === 0) return
  const planned = Object.values(prepared.edit(game).encounters).flatMap(({ zones }) => zones)
  for (const zone of [...Object.values(game.state.zones), ...planned]) {
    const place = gone.indexOf(zone.levels[system] ?? '')
    if (place < 0) continue
    const renamed = come.filter((link) => after?.movers.some(({ id, name }) => id === undefined && name === link))[
      place
    ]
    if (renamed) zone.levels[system] = renamed
    else {
      delete zone.levels[system]
      game.notice(`The zone ${zone.name} no longer moves ${before.name}.`)
    }
  }
}

export function save(game: Game, given: Partial<Contents>): void {
  checkContents(given, (id) => !!tableOf(game.book, id))
  const contents = tidied(given)
  const known = new Map(writtenIn(game.book.setup, 'tracks').map((track) => [track.id, track]))
  const tracks = contents.tracks ?? []
  const fresh = tracks.filter(({ id }) => !known.has(id))
  if (known.size + fresh.length > HOMEBREW_LIMITS.tracks)
    refuse(`A campaign has ${HOMEBREW_LIMITS.tracks} tracks at most.`)
  for (const track of tracks) {
    const before = known.get(track.id)
    if (!before) continue
    mendZones(game, before, track)
    // Immunity goes by the track's name.
    const [was, is] = [before.name.toLowerCase(), track.name.toLowerCase()]
    for (const { id, immuneTo } of everyone(game)) {
      if (was !== is && immuneTo.includes(was))
        game.creature(id).immuneTo = immuneTo.map((one) => (one === was ? is : one))
    }
  }
  changeSetup(game, (setup) => {
    for (const { name, ...condition } of contents.conditions ?? [])
      setup.conditions[name.toLowerCase()] = { ...condition, name: name.toLowerCase() }
    for (const kind of KINDS.filter((one) => one !== 'conditions')) {
      for (const entry of contents[kind] ?? []) {
        if (kind !== 'tables') setup.homebrew[kind] ??= {}
        shelfOf(setup, kind)[idOf(entry)] = entry
      }
    }
    for (const { id } of fresh) {
      setup.systems.push(systemOf(id))
      delete setup.homebrew.deletedTracks?.[id]
    }
  })
  for (const { id, revealed } of everyone(game)) {
    for (const track of fresh) if (revealed[systemOf(track.id)]) delete game.creature(id).revealed[systemOf(track.id)]
  }
  // An edit may change whose meter it is, which leaves clocks on those who no longer have it.
  for (const { id } of tracks) {
    const rule = game.book.rule(systemOf(id))
    const clocks = rule && runningOf.get(rule)?.clocks
    for (const holder of [null, ...game.creatures(idsOf(everyone(game)))]) clocks?.wind(game, holder)
  }
}

function forget(game: Game, track: Track): void {
  const system = systemOf(track.id)
  const creatures = game.creatures(idsOf(everyone(game)))
  mendZones(game, track)
  for (const creature of creatures) endStatuses(game, creature, ({ rule }) => rule === system)
  for (const { systems, timers } of [game.state, ...creatures]) {
    delete systems[system]
    for (const [key, { rule }] of Object.entries(readDraft(timers))) if (rule === system) delete timers[key]
  }
  delete game.state.records[system]
  for (const { id, rule } of Object.values(readDraft(game.state.due))) if (rule === system) delete game.state.due[id]
}

export function remove(game: Game, kind: Kind, id: string): void {
  const tracks = writtenIn(game.book.setup, 'tracks')
  const deleted = tracks.find((track) => kind === 'tracks' && track.id === id)
  if (!Object.hasOwn(shelfOf(game.book.setup, kind), id)) refuse('That is no longer in this campaign.')
  changeSetup(game, (setup) => {
    delete shelfOf(setup, kind)[id]
    if (!deleted) return
    setup.systems = setup.systems.filter((system) => system !== systemOf(id))
    setup.homebrew.deletedTracks ??= {}
    setup.homebrew.deletedTracks[id] = { ...deleted, about: '', movers: [], stages: [] }
  })
  if (deleted) forget(game, deleted)
  for (const track of tracks) {
    const rollsOnIt = kind === 'tables' && resultsIn(track).some((one) => one.do === 'table' && one.table === id)
    if (rollsOnIt && !tableOf(game.book, id)) refuse(`${track.name} rolls on this table. Change that track first.`)
  }
}
