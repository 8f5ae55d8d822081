import { mkdirSync, mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { basename, dirname, join } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import { importCircles } from './circles.js'

function circlesIn(files) {
  const folder = mkdtempSync(join(tmpdir(), 'circles-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  for (const [name, text] of Object.entries(files)) {
    mkdirSync(dirname(join(folder, name)), { recursive: true })
    writeFileSync(join(folder, name), text)
  }
  return importCircles([folder]).map((circle) => circle.map((file) => basename(file)))
}

test('a circle is found through types, re-exports, folders and components', () => {
  const circles = circlesIn({
    'a.ts': "import type { B } from './b'",
    'b/index.ts': "export { C } from '../C.svelte'",
    'C.svelte': "<script>\n  import './a'\n</script>",
  })
  expect(circles.map((circle) => circle.slice(1).sort())).toEqual([['C.svelte', 'a.ts', 'index.ts']])
})

test('two ways to one file are no circle', () => {
  expect(circlesIn({ 'a.ts': "import './b'\nimport './c'", 'b.ts': "import './c'", 'c.ts': '' })).toEqual([])
})
