// The sample adventure's ground plan and its key. `scripts/draw-sample-map.ts` draws the picture from it.
import type { Point } from '../../../shared/map/grid'
import type { Wall } from '../../../shared/views/map'

export const PLAN = { columns: 28, rows: 18, squarePixels: 70 }

export interface Room {
  name: string
  from: Point
  to: Point
  radiation?: string
  text: string
}

const paragraphs = (...texts: string[]) => texts.join('\n\n')

export const ROOMS = {
  gantry: {
    name: 'Gantry',
    from: [1, 6],
    to: [7, 13],
    text: paragraphs(
      '> A steel walkway rings under your boots. Past the rail lies a tank as wide as a street, and the water in it glows. Something very large has just turned over.',
      'The Sluice Mother watches from the [[Settling tank]]. She attacks if anyone crosses the rail or harms her brood. Press **Start fight** to have it out now.',
      'The quiet way is the north door, to the [[Filter hall]]. Open it on the map, and drag the party through.',
    ),
  },
  filters: {
    name: 'Filter hall',
    from: [1, 1],
    to: [15, 6],
    radiation: 'low',
    text: paragraphs(
      '> Three beds of gray sand run the length of the hall. The air tastes of coins. Small, sharp tracks lead east.',
      'Forty years of fallout have settled in the beds, so everyone who comes in saves against it.',
      'A DC 13 Perception check hears clicking behind the door to the [[Pump room]]. [[Old Weller]] said that the place was empty.',
      '- [ ] 2d4 sealed filter cartridges, for 10 minutes of digging\n- [ ] 2d6 batteries in the foreman’s locker',
    ),
  },
  pumps: {
    name: 'Pump room',
    from: [15, 1],
    to: [27, 7],
    text: paragraphs(
      '> Two pumps have rusted solid. The third still has its paint. Cast-off shells lie in drifts against the walls, and some of them get up.',
      'Three of the brood have come here to molt. They fight until two are down. Their mother stays in her tank.',
      'The good pump is what the party came for. Unbolting it takes 20 minutes, or 10 with a DC 14 Mechanics check. The south door leads to the [[Control room]].',
    ),
  },
  controls: {
    name: 'Control room',
    from: [18, 7],
    to: [25, 13],
    text: paragraphs(
      '> One amber lamp still burns, over a dial that is counting down. A mug on the desk says WORLD’S OKAYEST ENGINEER.',
      'A DC 15 Circuitry check holds the sluices back for 10 minutes, once.',
      'The duty log, in pencil: *“Timer jammed. Only the hand wheel will shut them now, and I am not going down there.”* The wheel is in the [[Settling tank]], through the west door.',
    ),
  },
  tank: {
    name: 'Settling tank',
    from: [7, 7],
    to: [18, 17],
    radiation: 'heavy',
    text: paragraphs(
      '> The water is waist deep, and warm. A red hand wheel stands over the sluices in the far corner. Between it and you, the silt is standing up.',
      'The water is difficult terrain. Three actions at the wheel, each a DC 13 Athletics check, shut the sluices for good.',
      'The Sluice Mother has four parts to aim at. Breaking her gland ends the Bilge Jet, and with her tail broken she cannot swim.',
    ),
  },
} satisfies Record<string, Room>

export const INTRODUCTION = paragraphs(
  'The town of Dry Ford needs a working pump, and the old waterworks has one. It also has a timer, which the party set off by forcing the gate. In 40 minutes the sluices open, and the tank drains into the town’s only stream.',
  'They stand on the [[Gantry]]. The way round leads through the [[Filter hall]], the [[Pump room]] and the [[Control room]] to the [[Settling tank]], where the sluices can be shut by hand.',
)

export const WELLER =
  'Sold the party a map of the [[Filter hall]]. A secret DC 14 Insight check shows that he left something out.'

type Drawn = Omit<Wall, 'id'>

const run = (...corners: Point[]): Drawn[] => corners.slice(1).map((to, index) => ({ from: corners[index]!, to }))
const door = (from: Point, to: Point): Drawn => ({ from, to, door: 'closed' })

// prettier-ignore
export const WALLS: Drawn[] = [
  ...run([1, 9], [1, 1], [27, 1], [27, 7], [22, 7]),
  ...run([1, 10], [1, 13], [7, 13]),
  ...run([1, 6], [3, 6]),
  ...run([4, 6], [15, 6]),
  ...run([15, 1], [15, 3]),
  ...run([15, 4], [15, 7]),
  ...run([7, 6], [7, 8]),
  ...run([7, 7], [21, 7]),
  ...run([18, 7], [18, 10]),
  ...run([18, 11], [18, 17], [7, 17], [7, 12]),
  ...run([25, 7], [25, 13], [18, 13]),
  door([1, 9], [1, 10]),
  door([3, 6], [4, 6]),
  door([15, 3], [15, 4]),
  door([21, 7], [22, 7]),
  door([18, 10], [18, 11]),
  // The gantry's rail, which can be seen over.
  { from: [7, 8], to: [7, 12], door: 'open' },
]
