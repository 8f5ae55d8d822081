// From choosing a skip's length to the first odds, and the next turn while trials run.
import type { Bench } from './runner/bench'
import { openAfflicted } from './runner/fight'

export default async function forecast(bench: Bench): Promise<void> {
  const app = await openAfflicted(bench, 'add 4 ogre', 'start')
  const { gm } = app
  await bench.input(app, {
    name: 'A skip’s forecast first shows',
    target: 300,
    samples: 10,
    before: () => gm.keyboard.press('s'),
    act: () => gm.getByRole('button', { name: '1 week' }).click(),
    watch: '[aria-label="Forecast"] tbody',
    after: () => gm.keyboard.press('Escape'),
  })
  const question = { commands: [{ type: 'skip.start' as const, seconds: 21 * 86_400 }], stay: 1, horizon: 1 }
  await bench.input(app, {
    name: 'Next turn while a forecast runs',
    target: 16,
    before: (ticket) => app.ask('forecast.start', { ...question, ticket }),
    act: () => gm.keyboard.press('n'),
    watch: '[aria-label="In focus"] h1',
  })
}
