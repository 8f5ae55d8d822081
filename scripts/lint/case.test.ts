import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { caseClashes } from './case.js'

function clashesAmong(...files) {
  const root = mkdtempSync(join(tmpdir(), 'leadscreen-case-'))
  onTestFinished(() => rmSync(root, { recursive: true }))
  for (const file of files) {
    mkdirSync(dirname(join(root, file)), { recursive: true })
    writeFileSync(join(root, file), '')
  }
  return caseClashes(root).map((pair) => pair.map((path) => basename(path)).sort())
}

test('a module clashes with a component or a folder that an import could mean as well', () => {
  expect(clashesAmong('a/b/Order.svelte', 'a/b/order.svelte.ts')).toEqual([['Order.svelte', 'order.svelte.ts']])
  expect(clashesAmong('Dice/index.ts', 'dice.ts')).toEqual([['Dice', 'dice.ts']])
  expect(clashesAmong('Menu.svelte', 'menu.ts', 'soak.ts', 'soak/app.ts', 'a/Order.svelte', 'order.svelte.ts')).toEqual(
    [],
  )
})

test.runIf(process.platform === 'linux')('any two names that differ by case alone clash', () => {
  expect(clashesAmong('docs/Fight.png', 'docs/fight.png')).toEqual([['Fight.png', 'fight.png']])
})
