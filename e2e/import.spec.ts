import { mkdirSync, writeFileSync } from 'node:fs'
import { join } from 'node:path'
import { sample } from '../electron/import/testing'
import { expect, expectAccessible, test } from './app'
import { button } from './screen'

test('a pasted stat block is corrected, imported and fought with', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.create', { name: 'Marsh' })
  await app.run('pc Jim hp 60')
  await button(app.gm, 'Import').click()
  await expect(gm.getByLabel('Text to import')).toBeFocused()
  await expectAccessible(gm)
  await app.ask('clipboard.write', { text: sample('pdf-2014.txt').replace('15 (natural armor)', 'varies') })
  await gm.keyboard.press('ControlOrMeta+v')

  await expect(gm.getByRole('region', { name: 'Source' })).toContainText('Armor Class varies')
  await expect(gm.getByRole('region', { name: 'As it was read' })).toContainText('Bog Breath')
  await expectAccessible(gm)
  await gm.getByRole('form', { name: 'To check' }).getByLabel('Armor Class').fill('17')
  await button(app.gm, 'Import 1 creature').click()
  await button(app.gm, 'Add to the table').click()
  await button(app.gm, 'Go to Play').click()

  await app.run('init 20 @warden', 'init 5 @jim', 'start', 'dmg 10 cold @warden', 'dmg 10 poison @warden')
  const order = gm.getByRole('region', { name: 'Turn order' })
  await expect(order).toContainText(/71\/76\s*AC 17/)
  const block = gm.getByRole('article', { name: 'Marsh Warden’s stat block' })
  await block.getByRole('button', { name: /DC 14 Constitution/ }).click()
  await gm.getByRole('dialog').getByLabel('Jim').check()
  await gm.keyboard.press('Enter')
  await expect(gm.getByRole('region', { name: 'Due' })).toContainText('Bog Breath on Jim Jim Con save DC 14')
  await gm.getByLabel('Jim’s total').fill('9')
  await gm.keyboard.press('Enter')
  await expect(order).not.toContainText('60/60')
})

test('an import in mid-fight offers choices for duplicates, changes nothing else, and is undone', async ({ app }) => {
  const { gm } = app
  const files = join(app.folder, 'dropped')
  mkdirSync(join(files, 'deeper'), { recursive: true })
  writeFileSync(join(files, 'deeper', 'party.tsv'), sample('party.tsv'))
  writeFileSync(join(files, 'warden.md'), sample('obsidian.md'))
  writeFileSync(join(files, 'shopping.txt'), 'Eggs and milk.')
  writeFileSync(join(files, 'ox.json'), '{"vitals": {"armorClass": 12, "hitPoints": 9}}')
  await app.ask('campaigns.create', { name: 'Marsh' })
  await app.run('pc Jim hp 40', 'add 2 ogre', 'start', 'next', 'dmg 5 @jim')
  const order = gm.getByRole('region', { name: 'Turn order' })
  await expect(order).toContainText('35/40')
  const standing = async () => [await order.textContent(), (await app.ask('settings.get', {})).theme]
  const before = await standing()

  await test.step('a folder is dropped on the window', async () => {
    const devtools = await gm.context().newCDPSession(gm)
    const data = { items: [], files: [files], dragOperationsMask: 1 }
    for (const type of ['dragEnter', 'dragOver', 'drop'] as const)
      await devtools.send('Input.dispatchDragEvent', { type, x: 600, y: 400, data })
    await button(app.gm, 'Import 3 creatures').click()
    await expect(gm.getByLabel('What could not be read')).toContainText('ox.json: It seems to be about a creature')
    await expect(gm.getByLabel('What had no creature')).toContainText('shopping.txt: No creature was found')
  })

  const hitPoints = async () => {
    return (await app.ask('bestiary.search', { query: 'marsh warden', own: true })).hits.map(({ hp }) => hp)
  }

  await test.step('a duplicate replaces, until that is undone', async () => {
    await gm.getByLabel('Text to import').fill(sample('obsidian.md'))
    await button(app.gm, 'Read the text').click()
    await expect(gm.getByText('This very creature is already in your bestiary')).toBeVisible()
    await button(app.gm, 'Edit').click()
    await gm.getByLabel('Hit points', { exact: true }).last().fill('99')
    await button(app.gm, /^Done/).click()
    await button(app.gm, 'Replace').click()
    await button(app.gm, 'Import 1 creature').click()
    await expect(gm.getByText('1 replaced')).toBeVisible()
    expect(await hitPoints()).toEqual([99])
    await button(app.gm, 'Undo import').click()
    await expect.poll(hitPoints).toEqual([76])
  })

  await test.step('a long import shows progress, lets play go on, and is cancelled', async () => {
    const book = join(app.folder, 'book.txt')
    writeFileSync(book, `${sample('pdf-2014.txt')}\n`.repeat(19_000))
    await app.answerOpen(book)
    await button(app.gm, 'Choose files…').click()
    await expect(gm.getByRole('heading', { name: 'Reading book.txt' })).toBeVisible()
    await app.run('next', 'undo')
    await expect(gm.getByRole('progressbar')).toBeVisible()
    await button(app.gm, 'Cancel').click()
    await expect(gm.getByLabel('Text to import')).toBeVisible()
  })

  await button(app.gm, 'Play').click()
  expect(await standing()).toEqual(before)
})
