// The commands of the GM's own rules. Each track is a rule system of its own: see compile.ts.
import type { Id } from '../../../shared/basics'
import { idOf, KINDS, systemOf } from '../../../shared/homebrew/kinds'
import { refuse } from '../../../shared/refusal'
import type { Action, Field, ListItem } from '../../../shared/views/panel'
import { capital, listed } from '../../../shared/words'
import { idsOf, party } from '../../core/creatures/roster'
import { systemIsOff } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { Rule } from '../../core/engine/rule'
import { isImmuneTo } from '../../core/creatures/sheet'
import { offerMonsters } from '../../features/schedule/happenings'
import { rollOn } from '../../features/schedule/tables'
import { runningOf } from './compile'
import type { Holder } from './meter'
import type { RunningTrack } from './running'
import { remove, save } from './saving'
import { buttonsOf, parseMove } from './verbs'
import { tableOf, writtenIn } from './written'

export { tracksOf } from './compile'

export const homebrew = new Rule({ id: 'homebrew', name: 'Homebrew', about: '', always: true })

const edited = homebrew.event<string>('edited', { gm: (what) => `Homebrew: ${what}` })

homebrew.command('homebrew.save', (game, { contents }) => {
  save(game, contents)
  const [first, ...more] = KINDS.flatMap((kind) => contents[kind]?.map(({ name }) => capital(name)) ?? [])
  if (first) edited.emit(game, null, `saved ${first}${more.length > 0 ? ` and ${more.length} more` : ''}`)
})

homebrew.command('homebrew.remove', (game, { kind, id }) => {
  const name = writtenIn(game.book.setup, kind).find((entry) => idOf(entry) === id)?.name
  remove(game, kind, id)
  edited.emit(game, null, `deleted ${name}`)
})

const drawn = homebrew.event<{ table: string; total: number; row: string }>('drawn', {
  gm: ({ table, total, row }) => `${table}, ${total}: ${row.replace(/\.$/, '')}`,
})

homebrew.command('table.roll', (game, { table: id }) => {
  const table = tableOf(game.book, id) ?? refuse('That table is no longer in this campaign.')
  const { total, row, monsters } = rollOn(game, table)
  drawn.emit(game, null, { table: table.name, total, row })
  offerMonsters(game, table, row, monsters)
})

homebrew.verb({
  words: ['table'],
  usage: 'table omens',
  help: 'Rolls on one of your tables.',
  suggest: ({ book }) => [...book.tables.values()].map(({ name }) => name.toLowerCase()),
  parse(line) {
    const tables = [...line.world.book.tables.values()]
    const said = line.rest()
    const fitting = tables.filter(({ name }) => nameKey(name).includes(nameKey(said)))
    const table = fitting.find(({ name }) => nameKey(name) === nameKey(said)) ?? (fitting[1] ? undefined : fitting[0])
    const names = (fitting.length > 0 ? fitting : tables).slice(0, 5).map(({ name }) => name)
    if (names.length === 0) refuse('This campaign has no tables. Make one in Homebrew.')
    return { type: 'table.roll', table: table?.id ?? refuse(`Say which table, such as ${listed(names, 'or')}.`) }
  },
})

function eachHolder(
  game: Game,
  { track, creatures }: { track: string; creatures?: Id[] },
  run: (running: RunningTrack, holder: Holder) => void,
): void {
  const rule = game.book.rule(systemOf(track))
  const running = (rule && runningOf.get(rule)) ?? refuse('That track is no longer in this campaign.')
  const { meter } = running
  if (!game.book.isOn(meter.rule.id)) systemIsOff(meter.track.name, meter.rule.id)
  if (meter.shared) return run(running, null)
  for (const creature of game.creatures(creatures ?? refuse('Pick a creature first.'))) {
    if (meter.covers(creature)) run(running, creature)
    else game.notice(`Only characters have ${meter.track.name}, and ${creature.name} is not one.`)
  }
}

function moveByHand(game: Game, running: RunningTrack, holder: Holder, to: (from: number) => number): void {
  const { value, min, max } = running.meter.read(holder, game)
  const wanted = to(value)
  const whose = `${holder?.name ?? 'The party'}’s ${running.meter.track.name}`
  if (wanted < min || wanted > max) game.notice(`${whose} stops at ${wanted < min ? min : max}.`)
  running.move(game, holder, wanted)
}

homebrew.command('track.move', (game, command) =>
  eachHolder(game, command, (running, holder) =>
    moveByHand(game, running, holder, (from) => from + game.roll(command.by)),
  ),
)

homebrew.command('track.set', (game, command) =>
  eachHolder(game, command, (running, holder) => moveByHand(game, running, holder, () => command.to)),
)

homebrew.command('track.press', (game, command) =>
  eachHolder(game, command, (running, holder) => {
    const { track, hazard } = running.meter
    const mover =
      track.movers.find(({ name }) => name === command.mover) ?? refuse(`${track.name} has no “${command.mover}”.`)
    if (running.setOff(game, holder, mover, command.damage)) return
    const who = holder?.name ?? 'the party'
    if (holder?.dead) game.notice(`${who} is dead.`)
    else if (holder && isImmuneTo(holder, hazard, game)) game.notice(`${who} is immune to ${track.name}.`)
    else game.notice(`${mover.name} does nothing for ${who}: it needs ${mover.onlyIf}.`)
  }),
)

/** The buttons of every creature's track, for several creatures at once. */
homebrew.contribute({
  board(world) {
    const who: Field = { input: 'creatures', name: 'creatures', label: 'Who', value: idsOf(party(world)) }
    const items = writtenIn(world.book.setup, 'tracks')
      .filter((track) => track.scope !== 'party' && world.book.isOn(systemOf(track.id)))
      .map((track): ListItem => ({
        title: track.name,
        ref: systemOf(track.id),
        actions: [
          ...buttonsOf(track).map(({ name }): Action => ({
            label: name,
            command: { type: 'track.press', track: track.id, mover: name },
            fields: [who],
            forecast: true,
          })),
          {
            label: 'Move',
            command: { type: 'track.move', track: track.id },
            fields: [{ input: 'text', name: 'by', label: 'By, such as 2 or -1d4' }, who],
            forecast: true,
          },
        ],
      }))
    return items.length > 0
      ? { id: 'tracks', title: 'Tracks', icon: 'gauge', parts: [{ part: 'list', items }] }
      : undefined
  },
})

homebrew.verb({
  words: ['track'],
  usage: 'track stress +2 @jim',
  help: 'Moves one of your tracks, even if another command has its name.',
  suggest: ({ book }) => writtenIn(book.setup, 'tracks').map(({ name }) => name.toLowerCase()),
  parse(line) {
    const tracks = writtenIn(line.world.book.setup, 'tracks')
    const name = tracks.length > 0 ? line.oneOf(tracks.map((track) => track.name)) : undefined
    const track = tracks.find((one) => one.name === name)
    return parseMove(track ?? refuse('This campaign has no tracks. Make one in Homebrew.'), line)
  },
})
