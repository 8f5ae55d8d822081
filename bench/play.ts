// The headline figures: a fight with the players' window open, from the key to the frame.
import { damage, nextTurn, timeActions } from './runner/actions'
import type { Bench } from './runner/bench'
import { openFight, openPlayers } from './runner/fight'

const TARGETS = { 10: { nextTurn: 10, damage: 10, player: 8 }, 200: { nextTurn: 13, damage: 13, player: 8 } }

export default async function play(bench: Bench): Promise<void> {
  for (const size of [10, 200] as const) {
    const app = await openFight(bench, size)
    const { gm } = app
    const shownIn = await openPlayers(app)
    const headline = (key: keyof (typeof TARGETS)[10], name: string) => ({
      key: key + size,
      name: `${name}, ${size}`,
      target: TARGETS[size][key],
    })
    await bench.input(app, { ...headline('nextTurn', 'next turn'), ...nextTurn(gm) })
    const hit = await damage(gm)
    await bench.input(app, { ...headline('damage', 'damage'), ...hit })
    await bench.input(app, { ...headline('player', 'damage, until players see it'), ...hit, shownIn, watch: 'body' })
    if (!bench.options.headlinesOnly) await timeActions(bench, app, size, String(size))
  }
}
