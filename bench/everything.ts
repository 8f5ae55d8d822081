// A fight with the TV, the map and six phones all on, and all on this machine's cores.
import { damage, nextTurn, ONE_FRAME, timeActions } from './runner/actions'
import type { Bench } from './runner/bench'
import { openFight, openPlayers } from './runner/fight'
import { openMapFile, placeEveryone, writeMapFile } from './runner/map'
import { connectSixPhones } from './runner/phones'

export default async function everything(bench: Bench): Promise<void> {
  const file = await writeMapFile(bench)
  for (const size of [10, 200]) {
    const app = await openFight(bench, size)
    await openPlayers(app)
    await openMapFile(app, file)
    await placeEveryone(app)
    await app.run('fog reveal 0 0 47 26')
    await connectSixPhones(bench, app)
    const where = `${size}, with everything on`
    await bench.input(app, { name: `next turn, ${where}`, target: ONE_FRAME, ...nextTurn(app.gm) })
    await bench.input(app, { name: `damage, ${where}`, target: ONE_FRAME, ...(await damage(app.gm)) })
    await timeActions(bench, app, size, where)
  }
}
