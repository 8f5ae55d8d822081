import { describe, expect, test } from 'vitest'
import { editionOf } from '../../../shared/editions'
import { rectangleCells } from '../../../shared/map/cells'
import { squaresCovered } from '../../../shared/map/templates'
import { templateAt } from './aiming'
import { gridFromBox } from './alignment'
import { addingDoor, linesOf, stretchAt } from './doorway'
import { outlineOf } from '../../map/outline'

const extent = { columns: 30, rows: 30 }

describe('a door', () => {
  const wall = { id: 'w', from: [2, 0], to: [2, 8] }
  const across = { id: 'x', from: [0, 3], to: [2, 3] }

  test('takes the place of one square of the wall that was clicked, and leaves a wall that only meets it', () => {
    const [removed, added] = addingDoor(stretchAt([2.1, 3.6], wall), [wall, across])
    expect(removed).toEqual({ type: 'map.removeWalls', walls: ['w'] })
    expect(linesOf(added.walls)).toBe('M2 0L2 3M2 4L2 8M2 3L2 4')
    expect(added.walls.map(({ door }) => door)).toEqual([undefined, undefined, 'closed'])
  })

  test('in a gap cuts nothing', () => {
    expect(addingDoor({ from: [2, 8], to: [2, 9] }, [wall]).map(({ type }) => type)).toEqual(['map.addWalls'])
  })
})

describe('aligning', () => {
  test('a slip of the hand still finds a grid that fits the picture', () => {
    expect(gridFromBox([283, 137], [488, 342], 3, { width: 2100, height: 1400 })).toEqual({ size: 70, x: 0, y: 0 })
  })

  test('a picture with a border keeps the grid as it was dragged, from any corner', () => {
    expect(gridFromBox([175, 175], [25, 25], 3, { width: 1050, height: 850 })).toEqual({ size: 50, x: 175, y: 175 })
  })
})

describe('aiming', () => {
  const user = { at: [10, 10], side: 1 }
  const covered = (area, pointer, id, walls = []) =>
    squaresCovered(templateAt(area, pointer, user, editionOf(id)), editionOf(id), walls, extent)

  test.each([
    ['2014', 52],
    ['3.5', 44],
  ])('a 20-foot sphere in %s covers %i squares', (id, squares) => {
    expect(covered({ shape: 'sphere', size: 20 }, [15.2, 14.7], id)).toHaveLength(squares)
  })

  test('a 30-foot line takes the six squares ahead of its user', () => {
    expect(covered({ shape: 'line', size: 30 }, [14.5, 10.5], '2014').join(' ')).toBe(
      '11,10 12,10 13,10 14,10 15,10 16,10',
    )
  })

  test.each([10, 15])('a %i-foot cube takes whole squares', (size) => {
    expect(covered({ shape: 'cube', size }, [15.2, 14.7], '2014')).toHaveLength((size / 5) ** 2)
  })

  test('an area that starts at a wall stays on the side where it was meant', () => {
    const walls = [{ id: 'w', from: [11, 0], to: [11, 30] }]
    expect(covered({ shape: 'cone', size: 30 }, [15, 10.5], '2014', walls)).toEqual([])
    expect(covered({ shape: 'sphere', size: 20 }, [10.8, 10], '2014', walls).every(([x]) => x < 11)).toBe(true)
    expect(covered({ shape: 'sphere', size: 20 }, [11.2, 10], '2014', walls).every(([x]) => x >= 11)).toBe(true)
  })
})

test('a rectangle’s outline is its four sides', () => {
  expect(outlineOf(rectangleCells([1, 2], [4, 3], extent))).toBe('M1 2H4M1 3H4M1 2V3M4 2V3')
})
