import { expect, test } from 'vitest'
import { script } from '../../script/testing'
import { boardsOf } from '../../features/display/display'
import { summaryOf } from '../../views/summary'
import { lastQuestion } from './verdicts'

test('deeds are listed at their own session’s verdict, and like the objective are the GM’s alone', () => {
  const table = script(
    'system alignment on\npc Jim hp 9\nobjective retake the dam\ndeed good spared a raider\ndeed evil burned the mill',
  )
  table.run({ type: 'alignment.reveal' })
  expect(lastQuestion(table.world).lines.map(({ text }) => text)).toEqual([
    'Good: spared a raider',
    'Evil: burned the mill',
  ])
  expect(JSON.stringify(boardsOf(table.world))).toContain('Objective: retake the dam')
  expect(JSON.stringify(table.show('players'))).not.toMatch(/raider|mill|dam\b/)
  table.play('session end evil', 'phase 2')
  expect(lastQuestion(table.world).lines).toEqual([])
  expect(JSON.stringify(boardsOf(table.world))).not.toContain('retake')
  expect(JSON.stringify(summaryOf(table.table, 1, 'gm'))).toContain('burned the mill')
  expect(JSON.stringify(summaryOf(table.table, 1, 'players'))).not.toMatch(/raider|mill/)
})
