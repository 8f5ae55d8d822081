// Long skips for six afflicted characters, from Enter in the command bar to the frame.
import type { Leadscreen } from '../e2e/launch'
import type { Bench } from './runner/bench'

const NAMES = ['Ada', 'Bram', 'Cleo', 'Dov', 'Esme', 'Finn']

/** Tough enough to outlast a year, so that nobody's timers stop early. */
const party = (stats: string) => NAMES.map((name) => `pc ${name} level 10 ${stats}`).join('\n')

const CAMPAIGNS = {
  '5e': `
    rules hero-points big-beasties alignment injuries element-133 radiation-5e mutations intoxication plasmids
    rolls auto
    ${party('hp 9000 con 10')}
    injure @party
    drink strong @party
    drink strong @party
    mutate telekinesis @party
    plasmid learn jaunt @party
    plasmid use jaunt @party
    ionize heavy cut 20 @party
    zone Wastes medium
    enter Wastes @party`,
  '3.5e': `
    edition 3.5
    rules radiation-35e plasmids
    rolls auto
    ${party('hp 9000 str 200 dex 200 con 200 wis 200 cha 200 fort 500')}
    plasmid learn jaunt @party
    plasmid use jaunt @party
    sicken @party
    disease nerve @party
    disease nerve @party
    zone Reactor mild
    enter Reactor @party`,
}

export default async function measure(bench: Bench): Promise<void> {
  const aYear = (app: Leadscreen, name: string, samples: number) =>
    bench.job(app, { name, samples, after: () => app.run('undo') }, () => app.run('wait 365d sleep'))

  for (const [edition, lines] of Object.entries(CAMPAIGNS)) {
    const app = await bench.launch()
    const { gm } = app
    await app.ask('campaigns.create', { name: edition })
    await app.run(...lines.trim().split('\n'))
    for (const [days, target, samples] of [
      [21, 100, 15],
      [365, 1000, 5],
    ] as const) {
      await bench.input(app, {
        name: `Skip ${days} days, six afflicted, ${edition}`,
        target,
        samples,
        async before() {
          await gm.keyboard.press('ControlOrMeta+k')
          await gm.getByLabel('Command', { exact: true }).fill(`wait ${days}d sleep`)
        },
        act: () => gm.keyboard.press('Enter'),
        watch: '.app > header',
        after: () => app.run('undo'),
      })
    }
    await aYear(app, `A year again, by request, ${edition}`, 3)
  }

  const app = await bench.launch()
  await app.ask('campaigns.create', { name: 'Hourly' })
  await app.run(
    'rules radiation-5e',
    'rolls auto',
    ...party('hp 60 con 30').split('\n'),
    'zone Wastes very-low',
    'enter Wastes @party',
  )
  await aYear(app, 'A year of hourly saves for six', 2)
}
