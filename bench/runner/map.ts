// The map that is measured: 6144 × 3456 pixels and 48 × 27 squares, in rooms of 8 × 9 with an open door to each side.
import { writeFileSync } from 'node:fs'
import { join } from 'node:path'
import type { Leadscreen } from '../../e2e/launch'
import { drawPicture } from '../../e2e/map'
import type { Bench } from './bench'

const [COLUMNS, ROWS, PIXELS] = [48, 27, 128]

function wallsAndDoors() {
  const pieces = []
  for (let x = 8; x < COLUMNS; x += 8)
    for (let y = 0; y < ROWS; y++)
      pieces.push({
        isDoor: y % 9 === 4,
        ends: [
          { x, y },
          { x, y: y + 1 },
        ],
      })
  for (let y = 9; y < ROWS; y += 9)
    for (let x = 0; x < COLUMNS; x++)
      pieces.push({
        isDoor: x % 8 === 4,
        ends: [
          { x, y },
          { x: x + 1, y },
        ],
      })
  return {
    line_of_sight: pieces.filter(({ isDoor }) => !isDoor).map(({ ends }) => ends),
    portals: pieces.filter(({ isDoor }) => isDoor).map(({ ends }) => ({ bounds: ends, closed: false })),
  }
}

/** A Universal VTT file. An app of its own draws it, so that the one that is measured has not held the picture. */
export async function writeMapFile(bench: Bench): Promise<string> {
  const { gm } = await bench.launch()
  const image = (await drawPicture(gm, COLUMNS * PIXELS, ROWS * PIXELS, PIXELS)).toString('base64')
  const resolution = { map_origin: { x: 0, y: 0 }, map_size: { x: COLUMNS, y: ROWS }, pixels_per_grid: PIXELS }
  const file = join(bench.folder(), 'halls.dd2vtt')
  writeFileSync(file, JSON.stringify({ format: 0.3, resolution, ...wallsAndDoors(), image }))
  return file
}

/** Until its picture has been decoded, and a frame drawn. */
export async function openMapFile(app: Leadscreen, file: string): Promise<void> {
  await app.answerOpen(file)
  await app.ask('map.pick', {})
  // A locator looks ever more seldom, which would add to the time.
  const found = await app.gm.waitForFunction(() =>
    document.querySelector<HTMLImageElement>('[aria-label="The map"] .painted > img'),
  )
  await found.evaluate(async (picture) => {
    await picture?.decode()
    await new Promise((drawn) => requestAnimationFrame(() => setTimeout(drawn)))
  })
}

/** The monsters fill the rooms in the middle, and Mara stands at 10, 13. */
export const placeEveryone = (app: Leadscreen): Promise<void> =>
  app.run('put 10 13 @party', 'put 28 13 @monsters', 'area Pump hall 16 9 23 17')
