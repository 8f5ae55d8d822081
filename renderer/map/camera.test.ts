import fc from 'fast-check'
import { expect, test } from 'vitest'
import { boxInView, fitting, showing, toPixels, toSquares, zoomed } from './camera'
import { initialsOf } from './initials'

const view = { width: 600, height: 400 }
const between = (min, max) => fc.double({ min, max, noNaN: true })
const point = fc.record({ x: between(0, 100), y: between(0, 100) })
const camera = fc.record({ x: between(0, 100), y: between(0, 100), scale: between(2, 100) })

test('a fitted map touches two edges of the view', () => {
  const fitted = fitting({ x: 0, y: 0, width: 30, height: 10 }, view)
  expect(toPixels(fitted, view, [0, 0])).toEqual([0, 100])
  expect(toSquares(fitted, view, [600, 300])).toEqual([30, 10])
})

test('zooming leaves what is under the pointer there, even at the limits', () => {
  const stays = fc.property(camera, point, between(0.01, 100), (before, { x, y }, by) => {
    const around = [x, y]
    const [was, is] = [before, zoomed(before, by, around)].map((one) => toPixels(one, view, around))
    expect(Math.hypot(is[0] - was[0], is[1] - was[1])).toBeLessThan(0.001)
  })
  fc.assert(stays, { seed: 1 })
})

test('a token is brought into view, and the view stays if it is there already', () => {
  const shows = fc.property(camera, point, (before, at) => {
    const token = { ...at, width: 1, height: 1 }
    const after = showing(before, view, token)
    const seen = boxInView(after, view)
    expect(at.x > seen.x && at.x + 1 < seen.x + seen.width).toBe(true)
    expect(at.y > seen.y && at.y + 1 < seen.y + seen.height).toBe(true)
    expect(showing(after, view, token)).toEqual(after)
  })
  fc.assert(shows, { seed: 1 })
})

test.each([
  ['Goblin 12', 'G12'],
  ['Young Red Dragon', 'YD'],
  ['Mara', 'Ma'],
  ['“élan”', 'Él'],
  ['???', '?'],
])('%s is %s on a token', (name, initials) => expect(initialsOf(name)).toBe(initials))
