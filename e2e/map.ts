// The GM's map, worked as a hand works it. Places are in squares.
import type { Page } from '@playwright/test'
import type { Point } from '../shared/map/grid'

export function mapOf(gm: Page) {
  const pane = gm.getByRole('region', { name: 'The map', exact: true })
  const surface = pane.getByRole('application')
  const options = pane.getByRole('group', { name: 'Tool options' })

  async function pixelOf([x, y]: Point): Promise<Point> {
    const { left, top, square } = await pane
      .locator('.painted > svg')
      .first()
      .evaluate((svg: SVGSVGElement) => {
        const { left, top, width } = svg.getBoundingClientRect()
        return { left, top, square: width / svg.viewBox.baseVal.width }
      })
    return [left + x * square, top + y * square]
  }

  const point = async (at: Point) => gm.mouse.move(...(await pixelOf(at)), { steps: 3 })

  /** Leaves the button down. */
  async function hold(from: Point, ...through: Point[]) {
    await point(from)
    await gm.mouse.down()
    for (const at of through) await point(at)
  }

  return {
    pane,
    surface,
    options,
    pixelOf,
    point,
    hold,
    drag: (from: Point, ...through: Point[]) => hold(from, ...through).then(() => gm.mouse.up()),
    click: async (at: Point, button: 'left' | 'right' = 'left') => gm.mouse.click(...(await pixelOf(at)), { button }),
    note: pane.getByRole('status'),
    token: (name: string) => pane.getByRole('img', { name: `${name} at ` }),
    /** Takes up a tool, and presses those of its options. */
    async use(tool: string, ...choices: string[]) {
      await pane.getByRole('group', { name: 'Map tools' }).getByRole('button', { name: tool, exact: true }).click()
      for (const name of choices) await options.getByRole('button', { name, exact: true }).click()
    },
  }
}

/** A picture with a grid on it, drawn by the page. It is mottled, so that it is as hard to draw as a real map. */
export async function drawPicture(page: Page, width: number, height: number, square: number): Promise<Buffer> {
  const address = await page.evaluate(
    ({ width, height, square }) => {
      const canvas = Object.assign(document.createElement('canvas'), { width, height })
      const pen = canvas.getContext('2d')!
      const spot = square / 8
      for (let y = 0; y < height; y += spot)
        for (let x = 0; x < width; x += spot) {
          pen.fillStyle = `hsl(${30 + x / square} 25% ${45 + 12 * Math.sin(x * y + x)}%)`
          pen.fillRect(x, y, spot + 1, spot + 1)
        }
      for (let y = 0; y < height; y += square)
        for (let x = 0; x < width; x += square) pen.strokeRect(x, y, square, square)
      const address = canvas.toDataURL('image/webp', 0.8)
      canvas.width = 0
      return address
    },
    { width, height, square },
  )
  return Buffer.from(address.slice(address.indexOf(',') + 1), 'base64')
}

export async function dropFile(page: Page, name: string, bytes: Buffer): Promise<void> {
  await page.evaluate(
    ({ name, base64 }) => {
      const dataTransfer = new DataTransfer()
      dataTransfer.items.add(new File([Uint8Array.from(atob(base64), (letter) => letter.charCodeAt(0))], name))
      document.body.dispatchEvent(new DragEvent('drop', { dataTransfer, bubbles: true, cancelable: true }))
    },
    { name, base64: bytes.toString('base64') },
  )
}
