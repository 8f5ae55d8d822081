import { expect, expectAccessibleInBothThemes, test } from './app'
import { button } from './screen'

const STING =
  'Melee Weapon Attack: +4 to hit, reach 5 ft., one target. Hit: 5 (1d6 + 2) piercing damage. If the target is a creature other than an undead, it must succeed on a DC 12 Constitution saving throw or be poisoned for 1 minute. Its hair turns white.'

test('the editor shows how a feature is read, and a correction outlives a rename and a restart', async ({ app }) => {
  await app.ask('campaigns.create', { name: 'Test', preset: '5e' })
  let { gm } = app
  const field = (label: string) => gm.getByLabel(label, { exact: true })
  const reading = (name: string) => gm.getByRole('group', { name: `How ${name} is read` })
  await expect(gm.getByRole('region', { name: 'Turn order' })).toBeVisible()
  await gm.keyboard.press('ControlOrMeta+3')
  await button(gm, 'New monster').click()
  await field('Name').fill('Bog Wasp')
  await button(gm, 'Melee attack').click()
  await field('Text of Claw').fill(STING)
  await expect(reading('Claw')).toContainText('DC 12 Constitution save (poison) (only if not undead)')
  await expect(reading('Claw')).toContainText('Yours to apply: Its hair turns white.')
  await button(gm, 'Action').click()
  await field('Action’s name').last().fill('Multiattack')
  await field('Text of Multiattack').fill('The wasp makes two claw attacks.')
  await expect(reading('Multiattack')).toContainText('2 × Claw')

  // Looking is no correction.
  await button(gm, 'Correct Claw').click()
  await button(gm, 'Done').click()
  await expect(button(gm, 'Correct Claw')).toBeFocused()
  await expect(reading('Claw')).not.toContainText('Corrected')

  await button(gm, 'Correct Multiattack').click()
  await field('Times').fill('3')
  await button(gm, 'Done').click()
  await button(gm, 'Correct Claw').click()
  await field('Saves again').selectOption('As its turn ends')
  await field('Dice').fill('2d')
  await button(gm, 'Done').click()
  await expect(field('Dice')).toBeFocused()
  await field('Dice').fill('2d6')
  await expectAccessibleInBothThemes(app)
  await button(gm, 'Done').click()
  await expect(reading('Claw')).toContainText('2d6 piercing')

  await field('Action’s name').first().fill('Sting')
  await expect(reading('Multiattack')).toContainText('3 × Sting')
  await field('Text of Sting').fill(STING.replace('DC 12', 'DC 15'))
  await expect(reading('Sting')).toContainText('DC 15')
  await expect(reading('Sting')).toContainText('The text has changed since you corrected this')
  await expectAccessibleInBothThemes(app)
  await button(gm, 'Keep my correction').click()
  await gm.keyboard.press('ControlOrMeta+s')
  await expect(gm.getByRole('option', { name: /Bog Wasp/, selected: true })).toBeVisible()

  gm = await app.restart()
  await expect(gm.getByRole('region', { name: 'Turn order' })).toBeVisible()
  await gm.keyboard.press('ControlOrMeta+3')
  await field('Search monsters').fill('bog wasp')
  await gm.getByRole('option', { name: /Bog Wasp/ }).click()
  await button(gm, 'Edit').click()
  await expect(reading('Sting')).toContainText('poisoned for 1 min, saving again at the end of its turn')
  await expect(reading('Sting')).toContainText('DC 12')
  await button(gm, 'Correct Sting').click()
  await button(gm, 'Go back to the text').click()
  await expect(reading('Sting')).toContainText('DC 15')
})
