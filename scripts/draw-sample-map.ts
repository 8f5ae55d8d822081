// Draws the sample adventure's map from its ground plan: npm run drive -- scripts/draw-sample-map.ts
import { rmSync, writeFileSync } from 'node:fs'
import { launch } from '../e2e/launch'
import { PLAN, ROOMS, WALLS, type Room } from '../electron/rules/sample/waterworks'
import { seededDice } from '../electron/table/dice'
import { inRoot } from './setup/tools.js'

// Lengths are in squares.
const { columns, rows, squarePixels } = PLAN
const die = seededDice(133)
const between = (low: number, high: number) => low + ((high - low) * die(1000)) / 1000
const times = (count: number, draw: (index: number) => string) =>
  Array.from({ length: count }, (_, index) => draw(index)).join('')

const box = (x: number, y: number, width: number, height: number, fill: string, more = '') =>
  `<rect x="${x}" y="${y}" width="${width}" height="${height}" fill="${fill}" ${more}/>`
const disc = (x: number, y: number, radius: number, fill: string, more = '') =>
  `<circle cx="${x}" cy="${y}" r="${radius}" fill="${fill}" ${more}/>`
const stroke = (path: string, color: string, width: number, more = '') =>
  `<path d="${path}" fill="none" stroke="${color}" stroke-width="${width}" ${more}/>`
const floor = ({ from, to }: Room, fill: string, more = '') =>
  box(...from, to[0] - from[0], to[1] - from[1], fill, more)
const pipe = (path: string) =>
  stroke(path, '#23282a', 0.36) + stroke(path, '#75604a', 0.27) + stroke(path, '#a08665', 0.07)
const INKED = 'stroke="#1d2122" stroke-width="0.05"'

const mottle = (id: string, frequency: number, color: string, strength: number) =>
  `<filter id="${id}" x="0" y="0" width="1" height="1"><feTurbulence type="fractalNoise" baseFrequency="${frequency}" numOctaves="5"/>
  <feColorMatrix values="0 0 0 0 0 0 0 0 0 0 0 0 0 0 0 ${2 * strength} 0 0 0 ${-0.8 * strength}" result="noise"/>
  <feFlood flood-color="${color}"/><feComposite in2="noise" operator="in"/></filter>`

const definitions = `<defs>
  ${mottle('grime', 0.5, '#1b1a12', 0.8)}${mottle('grain', 7, '#000', 0.45)}${mottle('slick', 0.7, '#b6f07a', 0.9)}
  <filter id="soft"><feGaussianBlur stdDeviation="0.16"/></filter>
  <pattern id="slabs" width="2" height="2" x="1" y="1" patternUnits="userSpaceOnUse">${box(0, 0, 2, 2, '#8d8c82', 'stroke="#5d5d56" stroke-width="0.06"')}</pattern>
  <pattern id="tiles" width="1" height="1" patternUnits="userSpaceOnUse">${box(0, 0, 1, 1, '#a39d85') + box(0, 0, 0.5, 0.5, '#76857e') + box(0.5, 0.5, 0.5, 0.5, '#76857e')}</pattern>
  <pattern id="grating" width="0.25" height="0.25" patternUnits="userSpaceOnUse">${box(0, 0, 0.25, 0.25, '#7a8284') + box(0.05, 0.05, 0.15, 0.15, '#3a4245')}</pattern>
  <pattern id="stripes" width="0.4" height="0.4" patternUnits="userSpaceOnUse" patternTransform="rotate(45)">${box(0, 0, 0.4, 0.4, '#d2a72e') + box(0, 0, 0.2, 0.4, '#23221e')}</pattern>
  <radialGradient id="water"><stop stop-color="#4f9a6a"/><stop offset="1" stop-color="#1c4a48"/></radialGradient>
</defs>`

const crate = (x: number, y: number, turn: number) =>
  `<g transform="translate(${x} ${y}) rotate(${turn})">${box(-0.36, -0.36, 0.72, 0.72, '#8a6a42', INKED)}${stroke('M-.3 -.3L.3 .3M.3 -.3L-.3 .3', '#57401f', 0.06)}</g>`
const barrel = (x: number, y: number) =>
  disc(x, y, 0.32, '#b5922f', INKED) + disc(x, y, 0.22, 'none', 'stroke="#6b5518" stroke-width="0.04"')
const pump = (x: number, paint: string) =>
  box(x - 1, 1.9, 2, 2.2, '#55595a', `rx="0.15" ${INKED}`) +
  pipe(`M${x} 1V2.4`) +
  disc(x, 3, 0.8, paint, INKED) +
  times(10, (bolt) => disc(x + 0.64 * Math.cos(bolt * 0.628), 3 + 0.64 * Math.sin(bolt * 0.628), 0.05, '#1d2122')) +
  disc(x, 3, 0.36, '#9aa0a0', INKED)
const shell = (x: number, y: number) =>
  `<ellipse rx="0.2" ry="0.11" transform="translate(${x} ${y}) rotate(${die(180)})" fill="#d9c3a0" stroke="#6d573a" stroke-width="0.03"/>`

const gantry = [
  floor(ROOMS.gantry, 'url(#grating)'),
  box(6.6, 8, 0.3, 4, 'url(#stripes)'),
  crate(1.7, 12.3, 6) + crate(2.6, 12.4, -9) + barrel(6.3, 6.7) + barrel(5.6, 6.6),
]
const filters = [
  floor(ROOMS.filters, 'url(#slabs)'),
  times(3, (bed) => {
    const x = 2 + 4.25 * bed
    const furrows = times(7, (line) => stroke(`M${x + 0.2} ${2.2 + line * 0.3}h3.1`, '#968b6c', 0.05))
    return (
      box(x, 1.9, 3.5, 2.4, '#b8ad8c', 'stroke="#45463f" stroke-width="0.16"') + furrows + pipe(`M${x + 1.75} 1.4V2.2`)
    )
  }),
  pipe('M1 1.4H15'),
  times(30, (step) =>
    stroke(
      `M${5 + step * 0.33} ${5.2 - (step > 22 ? (step - 22) * 0.2 : 0) + (step % 2) * 0.2}l.12 .03`,
      '#3c3a30',
      0.04,
    ),
  ),
]
const pumps = [
  floor(ROOMS.pumps, 'url(#slabs)'),
  pump(17.6, '#80482a') + pump(20.6, '#74452d') + pump(23.6, '#2f6f9c'),
  times(45, () => shell(between(24, 26.7), between(4.6, 6.7))) +
    times(18, () => shell(between(15.4, 19), between(5.9, 6.7))),
]
const controls = [
  floor(ROOMS.controls, 'url(#tiles)'),
  box(19.5, 12, 5.3, 0.85, '#46524f', INKED) + box(24, 8.2, 0.85, 3.8, '#46524f', INKED),
  times(8, (dial) => disc(20 + dial * 0.52, 12.4, 0.16, '#cfd2c0', INKED)) +
    times(4, (panel) => box(24.2, 8.5 + panel * 0.85, 0.45, 0.6, '#1c2a26')),
  disc(24.4, 12.4, 0.5, '#ffb52e', 'filter="url(#soft)" opacity="0.7"') + disc(24.4, 12.4, 0.14, '#ffd98a'),
  box(18.5, 7.3, 1.8, 0.9, '#7b5c39', INKED) +
    box(18.8, 7.5, 0.4, 0.5, '#e4dcc2') +
    disc(19.8, 7.7, 0.1, '#e8e4da', INKED),
  disc(22.2, 11.3, 0.32, '#5a3a30', INKED),
]
const tank = [
  floor(ROOMS.tank, 'url(#water)'),
  floor(ROOMS.tank, '#000', 'filter="url(#slick)"'),
  times(4, (ring) =>
    disc(11.5, 10.5, 1.7 + ring * 0.55, 'none', `stroke="#d5f7b0" stroke-width="0.04" opacity="${0.4 - ring * 0.09}"`),
  ),
  times(3, (step) => box(17.65 - step * 0.35, 9.7, 0.35, 1.6, '#8d8c82', `${INKED} opacity="${1 - step * 0.28}"`)),
  times(
    3,
    (gate) =>
      box(8.4 + gate * 2.4, 16.3, 1.8, 0.6, '#30383a') +
      times(7, (bar) => stroke(`M${8.52 + gate * 2.4 + bar * 0.26} 16.3v.6`, '#80878a', 0.07)),
  ),
  box(16, 15, 2, 2, 'url(#grating)', INKED) + disc(17, 16, 0.55, 'none', 'stroke="#c2362b" stroke-width="0.15"'),
  stroke('M16.45 16h1.1M17 15.45v1.1', '#c2362b', 0.1),
]

const pathOf = (kind?: string) =>
  WALLS.flatMap(({ from, to, door }) => (door === kind ? `M${from.join(' ')}L${to.join(' ')}` : [])).join('')
const walls = [
  stroke(pathOf(), '#000', 0.7, 'filter="url(#soft)" opacity="0.6"'),
  stroke(pathOf('open'), '#1d2122', 0.14) + stroke(pathOf('open'), '#d2a72e', 0.07),
  stroke(pathOf('closed'), '#1d2122', 0.3) + stroke(pathOf('closed'), '#b0642f', 0.2),
  stroke(pathOf(), '#15181a', 0.4, 'stroke-linecap="square"') +
    stroke(pathOf(), '#4b4f50', 0.26, 'stroke-linecap="square"'),
]

const everywhere = (fill: string, more = '') => box(0, 0, columns, rows, fill, more)
const svg = `<svg xmlns="http://www.w3.org/2000/svg" width="${columns * squarePixels}" height="${rows * squarePixels}" viewBox="0 0 ${columns} ${rows}">
  ${definitions}${everywhere('#2a2b28')}${[gantry, filters, pumps, controls, tank].flat().join('')}
  ${everywhere('#000', 'filter="url(#grime)"')}${walls.join('')}${everywhere('#000', 'filter="url(#grain)"')}</svg>`

const app = await launch()
const webp = await app.electron.evaluate(
  async ({ BrowserWindow }, source) => {
    const window = new BrowserWindow({ show: false })
    await window.loadURL('about:blank')
    return (await window.webContents.executeJavaScript(`(async () => {
    const image = Object.assign(new Image(), { src: ${JSON.stringify(source)} })
    await image.decode()
    const canvas = Object.assign(document.createElement('canvas'), { width: image.width, height: image.height })
    canvas.getContext('2d').drawImage(image, 0, 0)
    return canvas.toDataURL('image/webp', 0.75)
  })()`)) as string
  },
  `data:image/svg+xml,${encodeURIComponent(svg)}`,
)
writeFileSync(inRoot('resources', 'sample', 'waterworks.webp'), Buffer.from(webp.split(',')[1] ?? '', 'base64'))
await app.kill()
rmSync(app.folder, { recursive: true })
