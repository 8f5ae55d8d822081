// Fights of other shapes than the headline's: at the limit of creatures, and in a few large groups.
import type { Bench } from './runner/bench'
import { openAfflicted, openFight, turnAndSnapshot } from './runner/fight'

export default async function hordes(bench: Bench): Promise<void> {
  const inGroups = () => openAfflicted(bench, 'add 120 goblin', 'add 60 skeleton', 'add 16 wolf', 'start')
  const fights = [
    ['200 in three groups', inGroups, 16],
    ['2,000', () => openFight(bench, 2000), 100],
  ] as const
  for (const [size, open, target] of fights) {
    const app = await open()
    const press = (key: string) => () => app.gm.keyboard.press(key)
    const inFocus = '[aria-label="In focus"] header'
    const timing = { target, samples: 15, watch: inFocus }
    await bench.input(app, { ...timing, name: `next turn, ${size}`, act: press('n') })
    await bench.input(app, { ...timing, name: `switching the selection, ${size}`, act: press('ArrowDown') })
    const hit = { before: press('2'), act: press('Enter'), after: press('z') }
    await bench.input(app, { ...timing, ...hit, name: `damage, ${size}`, watch: '[aria-label=Log]' })
    await bench.job(app, { name: `a turn, and the snapshot after it, ${size}`, samples: 2 }, () => turnAndSnapshot(app))
  }
}
