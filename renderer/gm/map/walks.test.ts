import fc from 'fast-check'
import { expect, test } from 'vitest'
import { editionOf } from '../../../shared/editions'
import { feetWalked, routeOf } from '../../../shared/map/grid'
import { isBlocked, squaresPassed } from '../../../shared/map/walls'
import { commandsOf, walksOf } from './walks'

const floorOf = (...walls) => ({ columns: 12, rows: 10, walls: walls.map((wall, id) => ({ id: `w${id}`, ...wall })) })
const token = (id, x, y, side = 1) => ({ id, at: [x, y], side })
const dragTo = (x, y, more = {}) => ({ to: [x, y], via: [], setsDown: false, ...more })
const middle = ([x, y]) => [x + 0.5, y + 0.5]

/** A west and an east room, with a doorway in row 8. */
const twoRooms = (door) =>
  floorOf({ from: [6, 0], to: [6, 8] }, { from: [6, 8], to: [6, 9], door }, { from: [6, 9], to: [6, 10] })

test('a drag goes straight where it can, and through its waypoints', () => {
  const [walk] = walksOf([token('a', 0, 0)], [], dragTo(4, 3, { via: [[0, 3]] }), floorOf())
  expect(walk.path.join(' ')).toBe('0,3 4,3')
})

test('a drag over a wall goes round by the doorway, without cutting its corners', () => {
  const [walk] = walksOf([token('a', 5, 2)], [], dragTo(6, 2), twoRooms('open'))
  // Six squares down, one across and six up.
  expect(feetWalked([5, 2], walk.path, editionOf('2014'))).toBe(65)
  expect(walk.passesClosedDoor).toBeFalsy()
})

test('a closed door is passed with a word, and with no way at all the token is set down', () => {
  const through = walksOf([token('a', 5, 2)], [], dragTo(6, 2), twoRooms('closed'))
  expect(through[0].passesClosedDoor).toBe(true)
  const sealed = walksOf([token('a', 5, 2)], [], dragTo(6, 2), twoRooms(undefined))
  expect(commandsOf(sealed)).toEqual([{ type: 'map.put', creatures: ['a'], at: [6, 2] }])
})

test('a large creature takes the gap that it fits through, and squeezes only when there is none', () => {
  const narrow = [
    { from: [6, 0], to: [6, 2] },
    { from: [6, 3], to: [6, 8] },
  ]
  const ogre = token('a', 3, 2, 2)
  const [round] = walksOf([ogre], [], dragTo(8, 2), floorOf(...narrow))
  expect(routeOf(ogre.at, round.path)).toContainEqual([5, 8])
  expect(round.squeezes).toBeFalsy()
  const [through] = walksOf([ogre], [], dragTo(8, 2), floorOf(...narrow, { from: [6, 8], to: [6, 10] }))
  expect(through).toMatchObject({ path: [[8, 2]], squeezes: true })
})

test('a drop where it started is no step', () => {
  expect(commandsOf(walksOf([token('a', 5, 2)], [], dragTo(5, 2), floorOf()))).toEqual([])
})

test('the party keeps its order in the open, and nobody lands beyond a wall', () => {
  const party = [token('a', 0, 0), token('b', 1, 0), token('c', 2, 1)]
  const ends = (x, y) => walksOf(party, [], dragTo(x, y), twoRooms('closed')).map(({ to }) => to)
  expect(ends(2, 4).join(' ')).toBe('2,4 3,4 4,5')
  expect(ends(5, 4).every(([x]) => x < 6)).toBe(true)
})

test('among any walls, a walk crosses none, and everyone ends on a square of their own', () => {
  const corner = fc.tuple(fc.integer({ min: 0, max: 12 }), fc.integer({ min: 0, max: 10 }))
  const square = fc.tuple(fc.integer({ min: 0, max: 11 }), fc.integer({ min: 0, max: 9 }))
  const wall = fc.tuple(corner, fc.integer({ min: 1, max: 6 }), fc.boolean())
  const starts = fc.uniqueArray(square, { minLength: 1, maxLength: 3, selector: String })
  let turns = 0
  const holds = fc.property(fc.array(wall, { maxLength: 6 }), starts, square, (drawn, places, to) => {
    const floor = floorOf(
      ...drawn.map(([[x, y], long, down]) => ({ from: [x, y], to: down ? [x, y + long] : [x + long, y] })),
    )
    const walks = walksOf(
      places.map((at, id) => token(id, ...at)),
      [],
      dragTo(...to),
      floor,
    )
    expect(new Set(walks.map(({ to }) => String(to))).size).toBe(places.length)
    for (const { token, to, path } of walks.filter(({ path }) => path)) {
      const squares = [token.at, ...routeOf(token.at, path)]
      expect(squares.at(-1)).toEqual(to)
      expect(squares.slice(1).some((at, step) => isBlocked(middle(squares[step]), middle(at), floor.walls))).toBe(false)
      expect(squaresPassed(token, path, floor.walls)).toEqual(squares.slice(1))
      if (path.length > 1) turns++
    }
  })
  fc.assert(holds, { seed: 1, numRuns: 300 })
  expect(turns).toBeGreaterThan(30)
})
