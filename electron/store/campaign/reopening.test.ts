import { rmSync } from 'node:fs'
import fc from 'fast-check'
import { expect, test } from 'vitest'
import { Refusal } from '../../../shared/refusal'
import { noteOn } from '../../features/prep/notes'
import { sampleCampaign } from '../../rules/sample'
import { randomCommand } from '../../script/random'
import { MemoryHistory } from '../../table/memory'
import { Table } from '../../table/table'
import { Desk, standing } from '../testing'

const move = fc.oneof(
  { weight: 12, arbitrary: fc.constant('command') },
  { weight: 4, arbitrary: fc.constant('undo') },
  fc.constantFrom('redo', 'redo', 'end the session'),
  fc.constantFrom('restart', 'kill', 'lose the snapshot', 'lose both snapshots'),
  { weight: 3, arbitrary: fc.constant('type') },
)

test('however play goes and stops, the stored history is the one that memory would hold', async () => {
  const property = fc.asyncProperty(
    fc.array(move, { minLength: 40, maxLength: 120 }),
    fc.infiniteStream(fc.noBias(fc.nat())),
    async (moves, numbers) => {
      const dice = (sides) => (numbers.next().value % sides) + 1
      const desk = new Desk()
      const start = sampleCampaign(desk.data.bestiary)
      await desk.campaigns.open(await desk.campaigns.create(start))
      const memory = new MemoryHistory(start)
      const table = new Table(memory, { dice, library: desk.data.bestiary })
      const commit = memory.commit.bind(memory)
      memory.commit = (step) => [commit(step), desk.history.commit(step)]

      for (const move of moves) {
        if (move === 'undo' || move === 'redo') {
          if (move === 'undo' ? memory.canUndo : memory.canRedo) expect(desk.history[move]()).toEqual(memory[move]())
        } else if (move === 'command' || move === 'end the session') {
          try {
            table.run([move === 'command' ? randomCommand(table.world, dice, table.events()) : { type: 'session.end' }])
          } catch (error) {
            if (!(error instanceof Refusal)) throw error
          }
        } else if (move === 'type') {
          const subject = { on: 'campaign' }
          const old = noteOn(table.world, subject)
          const at = dice(old.length + 1) - 1
          const text = old.slice(0, at) + 'é🐉 "a"\n'.repeat(dice(20)) + old.slice(at + dice(30))
          table.run([{ type: 'note.write', subject, text }])
        } else {
          const { snapshot, spare } = desk.paths
          const lost = { 'lose the snapshot': [snapshot], 'lose both snapshots': [snapshot, spare] }[move] ?? []
          await (move === 'kill' ? desk.kill() : desk.restart(() => lost.map((path) => rmSync(path, { force: true }))))
          expect(standing(desk.history)).toEqual(standing(memory))
        }
      }
      await desk.restart()
      while (memory.canUndo) expect(desk.history.undo()).toEqual(memory.undo())
      expect(standing(desk.history)).toEqual({ ...standing(memory), state: JSON.parse(JSON.stringify(start)) })
      await desk.data.close()
    },
  )
  await fc.assert(property, { seed: 133, numRuns: 8, endOnFailure: true })
})
