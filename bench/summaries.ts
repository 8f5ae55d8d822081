// A game session of 2,000 commands, from the request to its preview or file; and the players' view of 200 combatants.
import { join } from 'node:path'
import { script } from '../electron/script/testing'
import { playerView } from '../electron/views/player'
import { updateBetween } from '../electron/views/player/feed'
import { EVENING } from '../electron/views/summary/testing'
import type { Bench } from './runner/bench'
import { brawl } from './runner/stock'

const COMMANDS = 2000
const SESSIONS = 100

export default async function measure(bench: Bench): Promise<void> {
  const t = script('pc Ann hp 9000\nadd 199 goblin\nstart')
  let shown = playerView(t.table)
  await bench.time(
    { name: 'The players’ view and what changed in it, 200 combatants', target: 2, before: () => t.play('dmg 1 @ann') },
    () => updateBetween(shown, (shown = playerView(t.table))),
  )

  const app = await bench.launch()
  await app.ask('campaigns.create', { name: 'Long evening' })
  const lines = [...EVENING, 'system injuries off', 'system big-beasties off']
  while (lines.length < COMMANDS) lines.push(...brawl())
  await app.run(...lines)

  const session = 5
  for (const audience of ['players', 'gm'] as const) {
    await bench.time(
      {
        name: `A summary of 2,000 commands for ${audience === 'gm' ? 'the GM' : 'the players'}: the reply`,
        target: 200,
        samples: 15,
      },
      () => app.ask('summary.preview', { session, audience, as: 'page' }),
    )
  }
  await app.gm.keyboard.press('ControlOrMeta+6')
  await app.gm.getByRole('heading', { name: 'What carries over' }).waitFor()
  // The page is in a shadow root, where the runner's watcher cannot see it.
  await bench.time({ name: 'The same, from a click to the page on screen', target: 200, samples: 15 }, (index) =>
    app.gm.evaluate(
      async (forGm) => {
        document.querySelectorAll<HTMLElement>('[aria-label="Reader"] button')[Number(forGm)]?.click()
        for (let kicker; !kicker || !!kicker.querySelector('b') !== forGm;) {
          await new Promise(requestAnimationFrame)
          kicker = document.querySelector('[aria-label="Preview"] > div')?.shadowRoot?.querySelector('.kicker')
        }
        await new Promise((painted) => setTimeout(painted))
      },
      index % 2 === 0,
    ),
  )

  await app.answerSave(join(bench.folder(), 'summary.pdf'))
  await bench.time({ name: 'The same, saved as a PDF', samples: 3 }, () =>
    app.ask('summary.export', { session, audience: 'gm', format: 'pdf' }),
  )

  await app.gm.keyboard.press('ControlOrMeta+1')
  for (let played = session; played < SESSIONS; played++)
    await app.run(
      'add 3 ogre',
      'start',
      'dmg 9 @ogre1 by @joe',
      'next',
      'remove @ogre1 @ogre2 @ogre3',
      'end',
      'session end good',
    )
  await bench.time({ name: 'The chronicle of 100 game sessions, that one among them', samples: 5 }, () =>
    app.ask('summary.preview', { session: null, audience: 'gm', as: 'page' }),
  )
}
