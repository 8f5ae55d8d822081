import { expect, test } from 'vitest'
import { script } from '../../script/testing'
import { lastLinesOf, logOf } from './log'

const t = script(['pc Ann hp 900', 'roll 1d6', 'start', ...Array(40).fill('dmg 1 @ann\nnext'), 'roll 1d8'].join('\n'))
const last = (count, dice = false) => lastLinesOf(t.table.events(), t.world, true, { count, dice })

test.each([1, 7, 50, 1000])('the last %i lines are the end of the whole log', (count) => {
  expect(last(count)).toEqual(logOf(t.table.events(), t.world, true).slice(-count))
})

test('rolls of the dice tab are found however far back they lie', () => {
  expect(last(2, true).map(({ text }) => /d\d/.exec(text)[0])).toEqual(['d6', 'd8'])
})
