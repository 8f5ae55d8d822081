import { join } from 'node:path'
import { expect, test } from 'vitest'
import { Refusal } from '../../shared/refusal'
import { sampleCampaign } from '../rules/sample'
import { randomCommand } from '../script/random'
import { seededDice } from '../table/dice'
import { Table } from '../table/table'
import { playerView } from '../views/player'
import { summaryOf } from '../views/summary'
import { Desk, standing, tempFolder } from './testing'
import { exportCampaign, importCampaign } from './transfer'

const tableAt = (desk, seed) => new Table(desk.history, { dice: seededDice(seed), library: desk.data.bestiary })

/** Random commands, among which steps are undone and game sessions end. */
function play(desk, seed, moves) {
  const [table, pick] = [tableAt(desk, seed), seededDice(seed + 1000)]
  for (let move = 0; move < moves; move++) {
    const kind = pick(20)
    try {
      if (kind <= 3) table.undo()
      else table.run([kind === 4 ? { type: 'session.end' } : randomCommand(table.world, pick, table.events())])
    } catch (error) {
      if (!(error instanceof Refusal)) throw error
    }
  }
}

function seenAt(desk) {
  const table = tableAt(desk, 1)
  const views = [playerView(table), summaryOf(table, 1, 'gm'), summaryOf(table, 1, 'players')]
  return { ...standing(desk.history), views: JSON.parse(JSON.stringify(views)) }
}

test.each([1, 2, 3, 4])('exporting and importing changes nothing else (seed %i)', async (seed) => {
  const [home, away] = [new Desk(), new Desk()]
  await home.campaigns.open(await home.campaigns.create(sampleCampaign(home.data.bestiary)))
  play(home, seed, 80)
  home.history.undo()
  const before = seenAt(home)
  const file = join(tempFolder(), 'trip.leadscreen')
  await exportCampaign(home.data, home.id, file)
  await away.campaigns.open(await importCampaign(away.data, file))
  expect(seenAt(home)).toEqual(before)
  expect(seenAt(away)).toEqual(before)

  for (const desk of [home, away]) {
    while (desk.history.canRedo) desk.history.redo()
    play(desk, seed + 100, 40)
  }
  expect(seenAt(away)).toEqual(seenAt(home))
  while (home.history.canUndo) expect(away.history.undo()).toEqual(home.history.undo())
  expect([standing(away.history), away.status.reports]).toEqual([standing(home.history), []])
})
