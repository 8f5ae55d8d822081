import { cp } from 'node:fs/promises'
import { readFileSync } from 'node:fs'
import { join } from 'node:path'
import { expect, test } from 'vitest'
import type { Command } from '../../shared/commands'
import { noteOn } from '../features/prep/notes'
import { seededDice } from '../table/dice'
import { Table } from '../table/table'
import { Edits } from './edits'
import { Desk, tempFolder } from './testing'

const NOTE = { on: 'campaign' } as const
const write = (text: string): Command => ({ type: 'note.write', subject: NOTE, text })

function open({ campaigns, data, id }: Desk) {
  const table = new Table(campaigns.current!.history, { dice: seededDice(1), library: data.bestiary })
  return { table, edits: new Edits(data.drafts.of(id, 'edits')) }
}

const onDisk = (desk: Desk) => () => readFileSync(join(desk.root, 'drafts', desk.id, 'edits.spare.json'), 'utf8')

/** What a kill at this moment would leave. */
async function killed(desk: Desk): Promise<Desk> {
  const copy = tempFolder()
  await cp(desk.root, copy, { recursive: true })
  const after = new Desk(copy)
  await after.campaigns.resume()
  return after
}

test.each([1, 2, 3])('a note reads as typed after every key, and each visit is one step (seed %i)', async (seed) => {
  const { table, edits } = open(await Desk.withCampaign())
  const dice = seededDice(seed)
  const saved = ['']
  let text = ''
  for (let key = 0; key < 300; key++) {
    const at = dice(text.length + 1) - 1
    text = text.slice(0, at) + ['', 'a', 'aa', 'ab', '\n', '🐉', '🐲'][dice(7) - 1] + text.slice(at + dice(3) - 1)
    edits.keep('note', [write(text)], table.world)
    expect(noteOn(edits.applied(table), NOTE)).toBe(text)
    if (dice(20) > 1) continue
    expect(edits.save(table)).toEqual([])
    if (text !== saved.at(-1)) saved.push(text)
  }
  for (const earlier of saved.slice(1).toReversed()) {
    expect(noteOn(table.world, NOTE)).toBe(earlier)
    table.undo()
  }
  expect(noteOn(table.world, NOTE)).toBe('')
})

test('ten letters in a long note write little, and a kill keeps them', async () => {
  const desk = await Desk.withCampaign()
  const { table, edits } = open(desk)
  const half = 'word '.repeat(5000)
  table.run([write(half + half)])
  edits.keep('note', [write(`${half}abcdefghij${half}`)], table.world)
  await expect.poll(onDisk(desk), { timeout: 10_000 }).toContain('abcdefghij')
  expect(onDisk(desk)().length).toBeLessThan(300)

  const after = open(await killed(desk))
  after.edits.save(after.table)
  expect(noteOn(after.table.world, NOTE)).toBe(`${half}abcdefghij${half}`)
})

test('an edit that reached the journal, but is still among the drafts, does not spoil a later one', async () => {
  const { table, edits } = open(await Desk.withCampaign())
  table.run([write('ac')])
  edits.keep('note', [write('abc')], table.world)
  table.run([write('abc')])
  table.run([write('abc, and more')])
  edits.save(table)
  expect(noteOn(table.world, NOTE)).toBe('abc, and more')
})

test('a command that is refused is told of, and the rest are saved', async () => {
  const { table, edits } = open(await Desk.withCampaign())
  edits.keep('form', [{ type: 'summary.title', session: 9, title: 'Later' }, write('kept')], table.world)
  expect(edits.save(table)).toEqual(['Game session 9 has not been played yet.'])
  expect(noteOn(table.world, NOTE)).toBe('kept')
  expect(edits.save(table)).toEqual([])
})
