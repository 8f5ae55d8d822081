import { mkdtempSync, rmSync, writeFileSync } from 'node:fs'
import { tmpdir } from 'node:os'
import { join, resolve } from 'node:path'
import { expect, onTestFinished, test } from 'vitest'
import page from '../../docs/adding-a-rule.md?raw'
import type { Command } from '../../shared/commands'
import { core } from '../core'
import { play } from '../core/engine/engine'
import { CampaignRulebook } from '../core/engine/rulebook'
import { sheetOf } from '../core/creatures/sheet'
import type { Setup } from '../core/engine/state'
import { script, srdLibrary } from '../script/testing'

test('the manual’s example halves speed for an hour', async () => {
  const folder = mkdtempSync(join(tmpdir(), 'leadscreen-example-'))
  onTestFinished(() => rmSync(folder, { recursive: true }))
  const code = page.split('```ts')[2]!.split('```')[0]!
  const inPlace = code.replace(/'(\.\.\/[^']+)'/g, (_, path) =>
    JSON.stringify(resolve(import.meta.dirname, 'frostbite', path)),
  )
  writeFileSync(join(folder, 'index.ts'), inPlace)
  const { frostbite } = await import(/* @vite-ignore */ join(folder, 'index.ts'))

  const t = script('rolls auto\npc Jim hp 9')
  const { id } = t.creature('jim')
  const rulebook = (setup: Setup) => new CampaignRulebook(setup, [core, frostbite], [])
  let { state } = t.world
  function speedAfter(...commands: object[]) {
    state = play(state, commands as Command[], {
      dice: () => 11,
      library: srdLibrary,
      rulebook,
      events: () => [],
    }).state
    return sheetOf(state.creatures[id]!, { state, book: rulebook(state.setup) }).speed.value
  }
  expect(
    speedAfter({ type: 'systems.set', systems: ['frostbite'] }, { type: 'frostbite.chill', creatures: [id] }),
  ).toBe(15)
  expect(speedAfter({ type: 'skip.start', seconds: 3599 })).toBe(15)
  expect(speedAfter({ type: 'skip.start', seconds: 1 })).toBe(30)
})
