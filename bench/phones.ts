// Between the GM's window and a phone, on loopback, with six phones connected and all on this machine's cores.
import { openTab } from '../e2e/phones'
import { damage } from './runner/actions'
import type { Bench } from './runner/bench'
import { openAfflicted, openPlayers, PARTY, startFight } from './runner/fight'
import { connectSixPhones } from './runner/phones'

const MORE_PLAYERS = ['Ada', 'Bram']
const TARGETS = { 10: 10, 200: 16 }

export default async function phones(bench: Bench): Promise<void> {
  for (const size of [10, 200] as const) {
    const app = await openAfflicted(bench, ...MORE_PLAYERS.map((name) => `pc ${name} level 5 hp 400 ac 15`))
    await startFight(app, size - MORE_PLAYERS.length)
    await openPlayers(app)
    // The last to join is the last to be sent each change, and sees Joe only in the order.
    const others = await connectSixPhones(bench, app, [...PARTY, ...MORE_PLAYERS])
    const phone = others.pop()!
    await phone.getByRole('button', { name: 'Joe' }).scrollIntoViewIfNeeded()
    await bench.input(app, {
      key: `phone${size}`,
      name: `damage, until a phone shows it, ${size}`,
      target: TARGETS[size],
      ...(await damage(app.gm)),
      shownIn: phone,
      watch: 'ol',
    })
    if (bench.options.headlinesOnly) continue

    for (const other of others) await openTab(other, 'Character')
    await bench.input(app, {
      name: `  while the other five show their own characters`,
      ...(await damage(app.gm)),
      shownIn: phone,
      watch: 'ol',
    })

    await app.run('rolls characters')
    await bench.input(app, {
      name: `a phone's answer, until the GM sees it, ${size}`,
      target: 16,
      async before() {
        await app.run('save dex 10 @bram')
        await phone.getByLabel('Your total').tap()
        await phone.keyboard.type('19')
      },
      actIn: phone,
      act: () => phone.keyboard.press('Enter'),
      watch: '[aria-label="Due"]',
    })
  }
}
