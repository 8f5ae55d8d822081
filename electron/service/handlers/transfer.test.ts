import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import { pictureText } from '../../../shared/noteLinks'
import { itemsOf } from '../../features/rewards/treasure'
import { hoard } from '../../features/rewards/rule'
import { progress } from '../../features/rewards/experience'
import { eventsOf } from '../../features/schedule/events'
import { PIXEL, tempFolder } from '../../store/testing'
import { openCampaign, openService } from '../testing'

test('pages, pictures, events and rewards reach another machine in an export', async () => {
  const here = await openCampaign(
    'pc Ann hp 20',
    'xp 250 @party',
    'loot 12 gp, 2 torches',
    'event 2h "The ritual ends"',
  )
  const image = await here.ask('notes.addPicture', { bytes: new Uint8Array(PIXEL) })
  await here.ask('play.run', {
    commands: [
      { type: 'page.create', page: 'mara', title: 'Mara' },
      { type: 'page.create', page: 'inn', title: 'Inn', text: `[[Mara]]\n${pictureText(image)}` },
      { type: 'page.edit', page: 'mara', title: 'Vex' },
    ],
  })
  const path = join(tempFolder(), 'Wastes.leadscreen')
  here.picks.push(path)
  await here.ask('campaigns.export')

  const there = await openService()
  there.picks.push(path)
  await there.ask('campaigns.import')
  const { world } = there.service.table
  expect(await there.ask('notes.read', { subject: { on: 'page', page: 'inn' } })).toBe(`[[Vex]]\n${pictureText(image)}`)
  expect(readFileSync(join(there.folder, 'images', image))).toEqual(Buffer.from(PIXEL))
  expect(progress.of(there.creature('Ann')).xp).toBe(250)
  expect([hoard.of(world).coins, itemsOf(world)]).toMatchObject([{ gp: 12 }, [{ name: 'Torches', count: 2 }]])
  expect(eventsOf(world)).toMatchObject([{ name: 'The ritual ends' }])
  await there.run('wait 5h')
  expect(there.state.clock - here.state.clock).toBe(2 * 3600)
})
