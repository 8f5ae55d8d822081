import type { Command } from '../../../shared/commands'
import { Refusal, refuse } from '../../../shared/refusal'
import type { playRequests } from '../../../shared/requests/play'
import type { Outcome } from '../../../shared/views/gm'
import type { Work } from '../../../shared/work'
import { complete, verbHelp } from '../../script/complete'
import { readLine, type Pointing, type Reading } from '../../script/read'
import { worldOf, type Table } from '../../table/table'
import { GmFeed } from '../../views/gm/feed'
import { lastLinesOf } from '../../views/gm/log'
import { outcomeOf, replayed } from '../../views/gm/outcome'
import { verdictOf } from '../../views/gm/verdict'
import { blockView } from '../../views/statblock'
import type { App, Handlers } from '../../shell/app'

export function playHandlers(app: App): Handlers<typeof playRequests> {
  let feed: GmFeed | undefined
  const sendView = () => feed && app.show(feed.update())
  function openView() {
    feed = app.hasTable ? new GmFeed(app.table) : undefined
    sendView()
  }
  app.onChange((switched) => {
    if (!switched) return sendView()
    void app.aside.stop()
    openView()
  })

  function* run(commands: Command[]): Work<Outcome> {
    const before = app.table.world
    const played = yield* app.table.running(commands)
    return outcomeOf(played, before, worldOf(played.state), false)
  }

  function preview(commands: Command[]): Outcome {
    const played = app.table.preview(commands)
    return outcomeOf(played, app.table.world, worldOf(played.state), true)
  }

  // A line is read when its turn comes, since it may name what an earlier one adds.
  function* follow(table: Table, read: () => Reading): Work<Outcome> {
    if (table !== app.table) refuse('That campaign has been closed.')
    const reading = read()
    if ('commands' in reading) return yield* run(reading.commands)
    // So that stopping a skip drops this too: it would take back another step than the GM meant.
    yield 0
    return step(reading.step)
  }

  const carryOut = (read: () => Reading) => app.aside.do(follow(app.table, read))

  function step(way: 'undo' | 'redo'): Outcome {
    const before = app.table.world
    const events = app.table[way]()
    return way === 'undo' ? replayed('Undone', events, before) : replayed('Redone', events, app.table.world)
  }

  const read = (line: string, pointing: Pointing) => readLine(line, app.table.world, app.table.library, pointing)

  return {
    'view.open': openView,
    'view.focus': ({ creature }) => {
      if (feed) feed.picked = creature
      sendView()
    },
    'view.ahead': () => feed && app.show(feed.update({ ahead: true })),
    'play.run': ({ commands }) => carryOut(() => ({ commands })),
    'play.preview': ({ commands }) => preview(commands),
    'play.stop': () => app.aside.stop(),
    'play.undo': () => carryOut(() => ({ step: 'undo' })),
    'play.redo': () => carryOut(() => ({ step: 'redo' })),
    'roll.verdict': ({ roll, ...thrown }) => {
      const { world } = app.table
      const due = world.state.due[roll]
      return due ? verdictOf(due, thrown, world) : ''
    },
    'line.run': ({ line, ...pointing }) => carryOut(() => read(line, pointing)),
    'line.preview': ({ line, ...pointing }) => {
      const help = complete(line, app.table.world, app.table.library)
      try {
        const reading = read(line, pointing)
        // A dry run tells only how a long skip begins, and the forecast tells more.
        const runs = 'commands' in reading && reading.commands.every(({ type }) => type !== 'skip.start')
        return { ...help, outcome: runs ? preview(reading.commands) : undefined }
      } catch (error) {
        if (error instanceof Refusal) return { ...help, error: error.message }
        throw error
      }
    },
    'line.verbs': () => verbHelp(app.table.world),
    'log.session': ({ session, count, dice }) => {
      const { history, world } = app.table
      return lastLinesOf(history.events(session), world, session === world.state.session, { count, dice })
    },
    'statblock.view': ({ block }) => {
      const { bestiary } = app.data
      const found = typeof block === 'string' ? bestiary.block(block) : block
      return blockView(found ?? refuse('That monster is no longer in the bestiary.'), bestiary)
    },
  }
}
