import type { Command } from '../../../shared/commands'
import { Refusal, refuse } from '../../../shared/refusal'
import type { playRequests } from '../../../shared/requests/play'
import type { Outcome } from '../../../shared/views/gm'
import type { Work } from '../../../shared/work'
import { readingOfText } from '../../features/statblocks/reading'
import { complete, verbHelp } from '../../script/complete'
import { readLine, type Pointing, type Reading } from '../../script/read'
import { worldOf, type Table } from '../../table/table'
import { GmFeed } from '../../views/gm/feed'
import { lastLinesOf } from '../../views/gm/log'
import { outcomeOf, replayed } from '../../views/gm/outcome'
import { NO_VERDICT, verdictOf } from '../../views/gm/verdict'
import { ownSpellLines, spellList } from '../../views/spells'
import { blockView } from '../../views/statblock'
import type { Handlers } from '../caller'
import type { Service } from '../service'
import { stopAhead } from '../../views/gm/schedule'

function* carryOut(table: Table, reading: Reading): Work<Outcome> {
  const before = table.world
  if ('commands' in reading) {
    const played = yield* table.running(reading.commands)
    return outcomeOf(played, before, worldOf(played.state), false)
  }
  // So that stopping a skip drops this too: it would take back another step than the GM meant.
  yield 0
  const events = table[reading.step]()
  return reading.step === 'undo' ? replayed('Undone', events, before) : replayed('Redone', events, table.world)
}

export function playHandlers(service: Service): Handlers<typeof playRequests> {
  let feed: GmFeed | undefined
  const sendView = () => feed && service.send('view', feed.update())
  function openView() {
    feed = service.hasTable ? new GmFeed(service.table) : undefined
    sendView()
  }
  service.onChange((switched) => (switched ? openView() : sendView()))

  function preview(commands: Command[]): Outcome {
    const played = service.table.preview(commands)
    return outcomeOf(played, service.table.world, worldOf(played.state), true)
  }

  const change = (reading: Reading) => service.change((table) => carryOut(table, reading))
  const read = (line: string, pointing: Pointing) =>
    readLine(line, service.table.world, service.table.library, pointing)

  return {
    'view.open': openView,
    'view.focus': ({ creature }) => {
      if (feed) feed.picked = creature
      sendView()
    },
    'play.run': ({ commands }) => change({ commands }),
    'play.preview': ({ commands }) => preview(commands),
    'play.stop': () => service.stopSkip(),
    'play.undo': () => change({ step: 'undo' }),
    'play.redo': () => change({ step: 'redo' }),
    'roll.verdict': ({ roll, ...thrown }) => {
      const { world } = service.table
      const due = world.state.due[roll]
      return due ? verdictOf(due, thrown, world) : NO_VERDICT
    },
    // A line is read when its turn comes, since it may name what an earlier one adds.
    'line.run': ({ line, ...pointing }) => service.change((table) => carryOut(table, read(line, pointing))),
    'line.preview': ({ line, ...pointing }) => {
      const help = complete(line, service.table.world, service.table.library)
      try {
        const reading = read(line, pointing)
        // A dry run tells only how a long skip begins, and the forecast tells more.
        if (!('commands' in reading)) return help
        const skip = reading.commands.find((command) => command.type === 'skip.start' || command.type === 'travel')
        return { ...help, outcome: skip ? stopAhead(skip, service.table.world) : preview(reading.commands) }
      } catch (error) {
        if (error instanceof Refusal) return { ...help, error: error.message }
        throw error
      }
    },
    'line.verbs': () => verbHelp(service.table.world),
    'log.session': ({ session, count, dice }) => {
      const { history, world } = service.table
      return lastLinesOf(history.events(session), world, session === world.state.session, { count, dice })
    },
    'spell.list': () => spellList(service.table.world, service.table.library),
    'spell.reading': (spell) => ownSpellLines(spell, service.table.world),
    'statblock.readings': (block) =>
      block.features.map((feature) => ({
        name: feature.name,
        text: feature.text,
        reading: readingOfText(feature, block),
      })),
    'statblock.view': ({ block }) => {
      const { bestiary } = service
      const found = typeof block === 'string' ? bestiary.block(block) : block
      return blockView(found ?? refuse('That monster is no longer in the bestiary.'), bestiary)
    },
  }
}
