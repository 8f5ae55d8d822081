import { expect, test } from '@playwright/test'
import { spawnSync } from 'node:child_process'
import { mkdirSync, readFileSync, writeFileSync } from 'node:fs'
import { inRoot } from '../scripts/setup/tools.js'

function play(content?: string | Buffer, ...more: string[]) {
  mkdirSync(test.info().outputDir, { recursive: true })
  const file = test.info().outputPath('a script é.txt')
  if (content !== undefined) writeFileSync(file, content)
  const { status, stdout, stderr } = spawnSync(
    process.execPath,
    [inRoot('bin', 'leadscreen.js'), 'play', file, ...more],
    {
      encoding: 'utf8',
    },
  )
  return { status, stderr, shown: stdout.split('\n').flatMap((line) => (line ? JSON.parse(line) : [])) }
}

test('the manual’s script, however it was saved', () => {
  const lines = readFileSync(inRoot('docs', 'command-bar.md'), 'utf8').split('```')[1]!
  for (const saved of [lines, Buffer.from(`\ufeff${lines.toUpperCase().replaceAll('\n', '\r\n')}`, 'utf16le')]) {
    expect(play(saved)).toMatchObject({
      status: 0,
      stderr: '',
      shown: [{ hp: 19, maxHp: 19, speed: 15, conditions: ['poisoned', 'weakened'] }],
    })
  }
})

test('a bad line is named, after what was shown before it', () => {
  const { status, shown, stderr } = play('add 2 goblin\nshow\n\ndmg 5 @orc\nshow')
  expect({ status, shown }).toMatchObject({
    status: 1,
    shown: [{ round: 0, active: null, order: ['Goblin 1', 'Goblin 2'], alignment: 0 }],
  })
  expect(stderr).toContain('line 4 (dmg 5 @orc): Nobody is called “orc”.')
})

test('a missing file is named', () => {
  expect(play()).toMatchObject({
    status: 1,
    shown: [],
    stderr: expect.stringContaining('a script é.txt: there is no such file'),
  })
})

test('--with lends a script the monsters of files and folders', () => {
  const [folder, file] = [test.info().outputPath('mine'), test.info().outputPath('more.csv')]
  mkdirSync(folder, { recursive: true })
  writeFileSync(test.info().outputPath('mine', 'a.csv'), 'name,hp,ac\nGoblin,99,12\n')
  writeFileSync(file, 'name,hp,ac\nMire Hag,41,14\n')
  const lines = 'add goblin\nadd mire hag\nadd ogre\nshow @goblin\nshow @mire\nshow @ogre'
  expect(play(lines, '--with', folder, '--with', file)).toMatchObject({
    status: 0,
    shown: [{ hp: 99 }, { hp: 41 }, { hp: 59 }],
  })
  expect(play(lines, '--with', 'nowhere')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('nowhere: there is no'),
  })
})
