import { expect, test } from 'vitest'
import { cellsOf, hasPoint, maskOf, rectangleCells, union, without } from '../../shared/map/cells'
import { seededDice } from '../table/dice'
import { MapTiles } from './map-tiles'
import { PlayerFeed } from './player-feed'
import { openCampaign } from './testing'

const EXTENT = { columns: 20, rows: 12 }
const PICTURE = { image: `${'a'.repeat(32)}.png`, width: 1400, height: 800, grid: { size: 70.4, x: -7.5, y: -20 } }

/** In place of pixels, a tile holds how it was cut. */
const cutAll = (order) => order.cuts.map(({ ticket, ...cut }) => ({ ticket, src: JSON.stringify(cut) }))
const isPaintedOut = ({ fog }, x, y) =>
  fog.some((box) => x >= box.x && x < box.x + box.width && y >= box.y && y < box.y + box.height)

test.each([1, 2, 3])('however late the cuts come, no tile that is ready has a pixel under fog: seed %i', (seed) => {
  const die = seededDice(seed)
  const tiles = new MapTiles(() => {})
  const { size, x: gridX, y: gridY } = PICTURE.grid
  const history = ['']
  const late = []
  let shownPixels = 0
  for (let step = 0; step < 80; step++) {
    const corner = () => [die(160) / 8, die(96) / 8]
    const change = die(2) === 1 ? union : without
    if (die(4) === 1 && history.length > 1) history.pop()
    else history.push(maskOf(change(cellsOf(history.at(-1)), rectangleCells(corner(), corner(), EXTENT))))
    tiles.follow({ picture: PICTURE, revealed: history.at(-1) })
    late.push(cutAll(tiles.order))
    while (late.length > 0 && die(2) === 1) tiles.take(late.shift())

    const revealed = cellsOf(history.at(-1))
    const isRevealed = (x, y) => hasPoint(revealed, [(x - gridX) / size, (y - gridY) / size])
    for (const cut of tiles.ready.map(({ src }) => JSON.parse(src)))
      for (let tries = 0; tries < 1500; tries++) {
        const [x, y] = [cut.part.x + die(cut.part.width) - 1, cut.part.y + die(cut.part.height) - 1]
        if (isPaintedOut(cut, x, y)) continue
        shownPixels++
        const isWhole = [0.01, 0.99].every((inset) => isRevealed(x + inset, y + inset))
        if (!isWhole) expect.fail(`Step ${step} shows pixel ${x}, ${y}`)
      }
  }
  expect(shownPixels).toBeGreaterThan(10_000)
})

test.each([
  [8192, 1],
  [16_383, 2],
])('the tiles of a picture %i pixels long cover what is revealed, and no more', (width, shrink) => {
  const tiles = new MapTiles(() => {})
  const picture = { ...PICTURE, width, grid: { size: 128, x: 0, y: 0 } }
  tiles.follow({ picture, revealed: maskOf(rectangleCells([7, 1], [9, 2], EXTENT)) })
  const side = 128 / shrink
  const squareAt = (column) => ({ x: column * side, y: side, width: side, height: side })
  expect(tiles.order.cuts.map(({ part }) => part)).toEqual([squareAt(7), squareAt(8)])
  tiles.take(cutAll(tiles.order))
  expect(tiles.ready).toMatchObject([7, 8].map((x) => ({ x, y: 1, width: 1, height: 1 })))
})

async function onTv() {
  const t = await openCampaign('pc Ann hp 20')
  await t.ask('play.run', { commands: [{ type: 'map.add', name: 'Crypt', ...EXTENT, picture: PICTURE, walls: [] }] })
  const tiles = new MapTiles(() => {})
  const feed = new PlayerFeed(t.service, tiles)
  const update = (how = {}) => feed.update({ blackout: false, hold: false, ...how })
  async function reveal(squares, how?) {
    await t.run(`fog reveal ${squares}`)
    update(how)
    tiles.take(cutAll(tiles.order))
    return update(how)
  }
  return { t, feed, update, reveal }
}

test('an undo takes tiles back in the update that brings the fog back', async () => {
  const { t, feed, update, reveal } = await onTv()
  const first = await reveal('0 0 2 2')
  expect((await reveal('3 0 9 2')).tiles.map(({ id }) => id)).toEqual(['0 0', '1 0'])
  await t.run('undo')
  expect(update()).toEqual({
    map: { revealed: '0,24*24', blank: false, areas: [] },
    tiles: first.tiles,
    withdrawn: ['1 0'],
  })
  await t.run('fog hide 0 0 0 0')
  expect(update().withdrawn).toEqual(['0 0'])
  expect(feed.shows(PICTURE.image)).toBe(false)
})

test('on hold, players are sent nothing new, even after a blackout', async () => {
  const { t, feed, update, reveal } = await onTv()
  await reveal('0 0 2 2')
  const held = feed.whole()
  await t.run('dmg 5 @ann')
  expect(await reveal('3 0 9 2', { hold: true })).toBeUndefined()
  expect(update({ hold: true, blackout: true })).toMatchObject({ map: null, withdrawn: ['0 0'] })
  update({ hold: true })
  expect(feed.whole()).toEqual(held)
  expect(update()).toMatchObject({ creatures: [{ health: { hp: 15 } }], map: { revealed: '0,80*24' } })
})
