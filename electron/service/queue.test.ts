import { expect, test } from 'vitest'
import { refuse } from '../../shared/refusal'
import { CommandQueue } from './queue'

function desk() {
  const [done, reports] = [[], []]
  const queue = new CommandQueue((share) => reports.push(share))
  const gate = { open: false }
  function* work(name, waits) {
    while (waits && !gate.open) yield 0.5
    done.push(name || refuse('No.'))
    return name
  }
  const task = (name, waits = false) => queue.addWork(() => work(name, waits))
  return { queue, gate, task, done, reports }
}

test('short work is done before the call returns, and reports nothing', async () => {
  const { task, done, reports } = desk()
  const result = task('hit')
  expect(done).toEqual(['hit'])
  expect([await result, reports]).toEqual(['hit', []])
})

test('long work lets go of the thread, and what came after it follows it', async () => {
  const { gate, task, done, reports } = desk()
  const all = Promise.all([task('skip', true), task('hit'), task('undo')])
  expect([done, reports]).toEqual([[], [0.5]])
  gate.open = true
  await all
  expect([done, reports]).toEqual([
    ['skip', 'hit', 'undo'],
    [0.5, null],
  ])
})

test('stopping drops the long work that has come so far, and loses no short work', async () => {
  const { queue, gate, task, done, reports } = desk()
  const ended = Promise.allSettled([task('skip', true), task('note'), task('second skip', true)])
  await queue.stop()
  expect((await ended).map(({ status }) => status)).toEqual(['rejected', 'fulfilled', 'rejected'])
  const later = task('later skip', true)
  gate.open = true
  await later
  expect([done, reports.at(-1)]).toEqual([['note', 'later skip'], null])
})

test('a refusal holds up nothing', async () => {
  const { task } = desk()
  await expect(task('')).rejects.toThrow('No.')
  expect(await task('hit')).toBe('hit')
})
