import { expect, test } from 'vitest'
import { blankStatBlock } from '../../shared/blank'
import { Desk } from './testing'

test('undoing a change leaves alone what has been changed again since', async () => {
  const { library } = new Desk().data
  const [hag, imp, ogre] = ['hag', 'imp', 'ogre'].map((id) => blankStatBlock(id, id))
  await library.change({ monsters: { put: [ogre] } })
  const imported = await library.change({ monsters: { put: [hag, imp, { ...ogre, hp: 60 }] } })
  await library.change({ monsters: { put: [{ ...hag, hp: 99 }] } })
  expect(await library.undo(imported)).toBe(1)
  expect(library.monsters.all()).toEqual([ogre, { ...hag, hp: 99 }])
})
