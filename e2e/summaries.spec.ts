import { mkdirSync, readdirSync, readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, expectAccessible, test } from './app'

test('a game session ends with a verdict, and both summaries are edited and exported', async ({ app }) => {
  const { gm } = app
  await app.ask('campaigns.create', { name: '<b>Ash</b>', preset: 'element-133' })
  await app.run('pc Ann hp 30', 'add vampire', 'alias Old man @vampire', 'start', 'dmg 9 @ann by @vampire')
  await app.run('hero +1 bluffed the guard @ann', 'hero +2 held the door @ann')

  await gm.getByRole('button', { name: /Session 1/ }).click()
  await gm.getByRole('menuitem', { name: 'End session' }).click()
  await expect(gm.getByRole('region', { name: 'Unresolved' })).toContainText('A fight is running, in round 1')
  await expectAccessible(gm)
  await gm.getByRole('button', { name: 'End fight' }).click()
  await gm.getByRole('radio', { name: /Good/ }).check()
  await gm.getByLabel('Why, for you alone').fill('They spared him')
  await gm.getByRole('button', { name: 'End session 1', exact: true }).click()

  const preview = gm.getByRole('region', { name: 'Preview' })
  await expect(preview.getByRole('heading', { name: 'The fight with Old man' })).toBeVisible()
  await gm.getByLabel('Title').fill('The Crypt')
  await gm.getByLabel('Recap for players').fill('It was **dark**.')
  await preview.getByRole('checkbox', { name: /bluffed the guard/ }).uncheck()
  await expect(preview.getByRole('heading', { name: 'The Crypt' })).toBeVisible()
  await expect(preview.locator('strong')).toHaveText('dark')
  await expectAccessible(gm)

  async function save(format: string, name: string) {
    const path = join(app.folder, name)
    await app.answerSave(path)
    await gm.getByRole('button', { name: `Save as ${format}` }).click()
    await gm.getByText(`Saved ${path}`).waitFor()
    return readFileSync(path, 'utf8')
  }
  for (const text of [await save('Markdown', 'players.md'), await save('HTML', 'players.html')]) {
    expect(text).toMatch(/The Crypt[^]*dark[^]*Old man[^]*held the door/)
    expect(text).not.toMatch(/Vampire|bluffed|spared|<b>Ash|(src|href)=|url\((?!data:)/)
  }
  expect(await save('PDF', 'players.pdf')).toMatch(/^%PDF-[^]*%%EOF\s*$/)

  await gm.getByRole('tab', { name: 'Chat' }).click()
  await preview.getByRole('button', { name: 'Copy' }).click()
  await expect.poll(() => app.electron.evaluate(({ clipboard }) => clipboard.readText())).toContain('held the door')

  await gm.getByRole('tab', { name: 'GM’s summary' }).click()
  await gm.getByRole('button', { name: 'The whole chronicle' }).click()
  expect(await save('Markdown', 'gm.md')).toMatch(
    /The chronicle of[^]*Vampire[^]*bluffed[^]*moves to \+1[^]*They spared him/,
  )
})

test('an export that fails says why, and leaves nothing behind', async ({ app }) => {
  await app.ask('campaigns.create', { name: 'Ash' })
  await app.run('pc Ann hp 30')
  const folder = join(app.folder, 'exports')
  mkdirSync(join(folder, 'taken.md'), { recursive: true })
  const save = async (name: string) => {
    await app.answerSave(join(folder, name))
    return app.ask('summary.export', { session: 1, audience: 'players', format: 'markdown' })
  }
  await expect(save('taken.md')).rejects.toThrow('taken.md was not saved')
  await expect(save('gone/new.md')).rejects.toThrow('new.md was not saved: the folder or file is not there.')
  expect(readdirSync(folder)).toEqual(['taken.md'])
})
