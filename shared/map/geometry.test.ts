import fc from 'fast-check'
import { describe, expect, test } from 'vitest'
import { editionOf } from '../editions'
import { boxesOf, cellsOf, hasPoint, intersection, maskOf, squareCells, strokeCells, union, without } from './cells'
import { extentOf, feetBetween, feetWalked, gridThrough } from './grid'
import { squaresCovered, standingIn } from './templates'
import { distanceTo, roomAt, sightFrom } from './walls'

const [FIFTH, THIRD] = [editionOf('2014'), editionOf('3.5')]
const SMALL = { columns: 8, rows: 8 }
const LARGE = { columns: 60, rows: 60 }
const SEEDED = { seed: 19, numRuns: 60 }
const MIDDLES = Array.from({ length: 64 * 64 }, (_, cell) => [((cell % 64) + 0.5) / 8, ((cell >> 6) + 0.5) / 8])

/** Halves are common, since walls through the corners and middles of squares are the hard case. */
const coordinate = fc.oneof(
  fc.integer({ min: 0, max: 16 }).map((halves) => halves / 2),
  fc.integer({ min: 0, max: 8000 }).map((thousandths) => thousandths / 1000),
)
const point = fc.tuple(coordinate, coordinate)
const square = fc.tuple(fc.nat(7), fc.nat(7))
const wall = fc.record({
  id: fc.constant(''),
  from: point,
  to: point,
  door: fc.constantFrom(undefined, 'open', 'closed'),
})
const area = (cells) => boxesOf(cells).reduce((sum, { width, height }) => sum + width * height, 0)

/** By solving for where the two lines meet, which is not how sight is worked out. */
function meets([x, y], [toX, toY], { from, to }, slack = 0) {
  const [dx, dy, wx, wy] = [toX - x, toY - y, to[0] - from[0], to[1] - from[1]]
  const along = ((from[0] - x) * wy - (from[1] - y) * wx) / (dx * wy - dy * wx)
  const onWall = ((from[0] - x) * dy - (from[1] - y) * dx) / (dx * wy - dy * wx)
  const beyond = slack / Math.hypot(wx, wy)
  return along > 0 && along < 1 - 1e-6 + slack && onWall >= -beyond && onWall <= 1 + beyond
}

describe('sight', () => {
  test('nobody sees through a wall or a closed door, and all else in range is seen', () => {
    const property = fc.property(
      fc.array(wall, { maxLength: 12 }),
      square,
      fc.constantFrom(0.5, 1),
      (walls, [x, y], half) => {
        const seen = sightFrom([x + half, y + half], 20, walls, SMALL)
        const eye = [x + half + 0.0137, y + half + 0.0071]
        const solid = walls.filter(({ door }) => door !== 'open')
        const wrong = MIDDLES.filter((middle) =>
          hasPoint(seen, middle)
            ? solid.some((one) => meets(eye, middle, one))
            : !solid.some((one) => meets(eye, middle, one, 0.04)),
        )
        expect(wrong).toEqual([])
      },
    )
    fc.assert(property, SEEDED)
  })

  test('neither sight nor a fill gets out of a closed ring of walls, whatever its shape', () => {
    const property = fc.property(
      fc.array(fc.integer({ min: 10, max: 30 }), { minLength: 4, maxLength: 12 }),
      (tenths) => {
        const corners = tenths.map((reach, index) => {
          const angle = (2 * Math.PI * index) / tenths.length
          return [4 + (reach / 10) * Math.cos(angle), 4 + (reach / 10) * Math.sin(angle)]
        })
        const walls = corners.map((from, index) => ({ id: '', from, to: corners.at(index - 1) }))
        const isOutside = (middle) =>
          walls.some((one) => meets([4.001, 4.003], middle, one) && distanceTo(middle, one) > 1e-4)
        const [seen, room] = [sightFrom([4, 4], 20, walls, SMALL), roomAt([4, 4], walls, SMALL)]
        expect(MIDDLES.filter((middle) => isOutside(middle) && hasPoint(room, middle))).toEqual([])
        expect(area(seen)).toBeGreaterThan(1)
        expect(MIDDLES.filter((middle) => isOutside(middle) && hasPoint(seen, middle))).toEqual([])
      },
    )
    fc.assert(property, SEEDED)
  })

  test('a room ends at an open door too', () => {
    const walls = [
      { id: 'a', from: [3, 0], to: [3, 4] },
      { id: 'b', from: [3, 4], to: [3, 8], door: 'open' },
    ]
    expect(boxesOf(roomAt([1, 1], walls, SMALL))).toEqual([{ x: 0, y: 0, width: 3, height: 8 }])
  })
})

test('masks combine as sets do, and read back as they were written', () => {
  const stroke = fc.array(point, { minLength: 1, maxLength: 4 }).map((points) => strokeCells(points, 0.7, SMALL))
  const squares = fc.array(square).map((some) => squareCells(some, SMALL))
  const property = fc.property(stroke, squares, (a, b) => {
    const [either, both, only] = [union, intersection, without].map((combine) => cellsOf(maskOf(combine(a, b))))
    const wrong = MIDDLES.filter((at) => {
      const [inA, inB] = [hasPoint(a, at), hasPoint(b, at)]
      return (
        [either, both, only].map((cells) => hasPoint(cells, at)).join() !== [inA || inB, inA && inB, inA && !inB].join()
      )
    })
    expect(wrong).toEqual([])
    expect(maskOf(union(only, b))).toBe(maskOf(either))
  })
  fc.assert(property, { ...SEEDED, numRuns: 25 })
})

test('a diagonal is 5 feet in 5e, and 5 and 10 by turns in 3.5e', () => {
  const diagonals = (edition) => [1, 2, 3, 4].map((steps) => feetWalked([0, 0], [[steps, steps]], edition))
  expect([diagonals(FIFTH), diagonals(THIRD)]).toEqual([
    [5, 10, 15, 20],
    [5, 15, 20, 30],
  ])
  expect(
    feetWalked(
      [0, 0],
      [
        [1, 1],
        [2, 0],
      ],
      THIRD,
    ),
  ).toBe(15)
  expect(feetBetween({ at: [0, 0], side: 3 }, { at: [3, 1], side: 1 }, FIFTH)).toBe(5)
})

describe('areas', () => {
  const covered = (template, edition = FIFTH, walls = []) =>
    squaresCovered({ origin: [30, 30], ...template }, edition, walls, LARGE)

  test('have the squares that the rules give', () => {
    expect(covered({ shape: 'cube', size: 20 })).toHaveLength(16)
    expect(covered({ shape: 'cube', size: 15 })).toHaveLength(9)
    expect(covered({ shape: 'line', size: 100, width: 5, toward: [31, 30] })).toHaveLength(20)
    expect(covered({ shape: 'emanation', size: 10, origin: [30.5, 30.5] })).toHaveLength(25)
    // 3.5e's bursts are counted in squares from a corner, and its cone is a quarter of one.
    expect([5, 10, 20].map((size) => covered({ shape: 'sphere', size }, THIRD).length)).toEqual([4, 12, 44])
    expect(covered({ shape: 'cone', size: 15, toward: [31, 31] }, THIRD)).toHaveLength(6)
  })

  test('a 5e cone is as wide as it is far', () => {
    const cone = covered({ shape: 'cone', size: 30, toward: [31, 30] })
    expect([1, 3].map((column) => cone.filter(([x]) => x === 30 + column).length)).toEqual([2, 4])
    expect(cone.filter(([x]) => x < 30 || x > 35)).toEqual([])
  })

  test('a wall shields, and any square of a creature counts', () => {
    const squares = covered({ shape: 'sphere', size: 20 }, FIFTH, [{ id: '', from: [31, 0], to: [31, 60] }])
    const tokens = [
      { at: [31, 30], side: 1 },
      { at: [24, 29], side: 3 },
      { at: [24, 29], side: 2 },
    ]
    expect(standingIn(squares, tokens)).toEqual([tokens[1]])
  })
})

test('a grid with a margin gets a column for it', () => {
  expect(gridThrough([230, 201], 100)).toEqual({ size: 100, x: -70, y: 0 })
  expect(extentOf({ width: 1000, height: 1000, grid: { size: 100, x: -70, y: 0 } })).toEqual({ columns: 11, rows: 10 })
})
