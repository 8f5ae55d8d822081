import { expect, test } from '@playwright/test'
import { mkdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sample, WARDENS } from '../electron/import/testing'
import { launch, newFolder } from './launch'
import { outside } from './outside'

test('a whole evening, with imports that name remote images, makes no network request', async () => {
  const world = await outside()
  const folder = newFolder()
  const [netLog, files] = [join(folder, 'net.json'), join(folder, 'monsters')]
  const picture = `![map](${world.address}/map.png) <img src="${world.address}/map.png">`
  mkdirSync(files)
  for (const name of Object.keys(WARDENS))
    writeFileSync(join(files, name), sample(name).replaceAll('https://example.invalid', world.address))

  const app = await launch({ folder, flags: [`--log-net-log=${netLog}`] })
  const { gm } = app
  const visit = (screen: string) =>
    gm.getByRole('navigation').getByRole('button', { name: screen, exact: true }).click()
  try {
    // Chromium's log does not see Node's own sockets.
    await app.electron.evaluate(() => {
      const sockets = ((globalThis as any).sockets = [] as string[])
      for (const channel of ['net.client.socket', 'udp.socket'])
        process.getBuiltinModule('diagnostics_channel').subscribe(channel, () => sockets.push(channel))
    })
    await gm.getByRole('button', { name: 'Open the sample campaign' }).click()
    await visit('Import')
    await app.ask('display.open', { open: true })
    await app.player()
    await app.answerOpen(files)
    await gm.getByRole('button', { name: 'Choose a folder…' }).click()
    await gm.getByRole('button', { name: /^Import \d+ creatures/ }).click()
    await gm.getByRole('button', { name: 'Show in the bestiary' }).click()
    await expect(gm.getByText('Reed Spear').first()).toBeVisible()

    await visit('Notes')
    await gm.getByRole('textbox', { name: 'Note' }).fill(`Speling mistaiks, and ${picture}`)
    await visit('Play')
    await app.run('rolls auto', 'add marsh warden', 'start', 'next', 'dmg 2d6 fire @warden', 'next', 'end', 'wait 2h')
    await app.run('rest long', 'session end good')
    for (const screen of ['Party', 'Encounters', 'Notes', 'Homebrew', 'Settings', 'Summaries']) {
      await visit(screen)
      await expect(gm.getByRole('heading', { name: screen, level: 1 })).toBeVisible()
    }
    expect(await app.electron.evaluate(() => (globalThis as any).sockets)).toEqual([])
  } finally {
    await app.close()
  }

  const log = readFileSync(netLog, 'utf8')
  rmSync(folder, { recursive: true, force: true, maxRetries: 5 })
  const { constants, events } = JSON.parse(log)
  const names = Object.fromEntries(Object.entries(constants.logSourceType).map(([name, type]) => [type, name]))
  expect(events.filter(({ source }: any) => /URL_REQUEST|SOCKET|RESOLVER|DNS/.test(names[source.type]))).toEqual([])
  expect(world.visits).toBe(0)
})
