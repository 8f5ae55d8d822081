// All that the players' window is ever sent. Nothing here counts or names what they have not been shown.
import type { Box, Mask } from '../map/cells'
import type { Point, Space } from '../map/grid'
import type { IconName, Standing, Tone } from './looks'
import type { GeigerReading } from './map'

export const HEALTH_MODES = ['none', 'words', 'damage', 'bar', 'numbers'] as const
export type HealthMode = (typeof HEALTH_MODES)[number]
export const HEALTH_MODE_NAMES: Record<HealthMode, string> = {
  none: 'Nothing',
  words: 'Words',
  damage: 'Damage taken',
  bar: 'A bar',
  numbers: 'Numbers',
}

/** "follow" is the fight while there is one, and otherwise the party. */
export const SCENES = ['follow', 'card', 'recap', 'party', 'meter'] as const
export type SceneChoice = (typeof SCENES)[number] | 'handout'

export const HEALTH_WORDS = ['Unhurt', 'Hurt', 'Bloodied', 'Near death'] as const
export type HealthWord = (typeof HEALTH_WORDS)[number]

export type Health =
  | { as: 'none' }
  | { as: 'words'; word: HealthWord }
  | { as: 'damage'; damage: number }
  | { as: 'bar'; share: number }
  | { as: 'numbers'; hp: number; maxHp: number; tempHp: number }

export interface PlayerBadge {
  label: string
  icon?: IconName
  tone?: Tone
}

export interface PlayerCreature {
  /** Made from its public name alone. */
  id: string
  name: string
  side: 'character' | 'ally' | 'foe'
  standing: Standing
  health: Health
  /** Conditions, afflictions and broken parts. */
  marks: PlayerBadge[]
  /** The points that it can add to a roll, where a rule system has them. */
  boost?: { name: string; points: number }
  deathSaves?: { passed: number; failed: number }
  portrait?: string
  /** Where it is seen on the map. */
  space?: Space
  /** For a token with no portrait: the creature type that the books give a monster of this name. */
  figure?: string
}

/** A lasting spell or the like, where it lies on revealed ground. */
export interface PlayerArea {
  shape: Mask
  /** Only of a character's own spell. */
  name?: string
}

export interface PlayerMap {
  revealed: Mask
  /** It is a bare grid, and has no tiles. */
  blank: boolean
  areas: PlayerArea[]
}

/** For the GM to check what is on the players' map. */
export interface MapAsSeen {
  creatures: PlayerCreature[]
  areas: PlayerArea[]
  active: string | null
}

/** A piece of the map's picture, black where there is fog. Its box is in squares. */
export interface MapTile extends Box {
  id: string
  /** A JPEG, as a data URL. */
  src: string
}

/** What the view keeps in sight: whoever acts, all that is revealed, or the squares that the GM chose. */
export type Steering = 'turn' | 'revealed' | Box

/** How one screen shows what it is sent. */
export interface Framing {
  steering: Steering
  /** The screen's width in inches, when a square is to be one. */
  squaresAcross: number | null
  sound: boolean
}

export interface Handout {
  title: string
  /** Markdown. */
  text: string
  image?: string
}

export type Scene =
  | { name: 'black' }
  | { name: 'card'; campaign: string; session?: number }
  | { name: 'recap'; campaign: string; title: string; text: string; lines: string[] }
  | { name: 'party'; campaign: string; day: number; time: string; year?: string }
  /** `timer` is the seconds that a character has for a turn. */
  | { name: 'fight'; round: number; active: string | null; next: string | null; timer: number | null }
  /** `text` is that of the open page. */
  | ({ name: 'handout'; page: number; pages: number } & Handout)
  | { name: 'meter'; value: number; history: number[]; phase: string; about: string; outcome?: string }

export interface AskedRoll {
  /** "Con save", "4d6" */
  what: string
  who: string[]
}

export interface PlayerView {
  scene: Scene
  /** In a fight, in initiative order. */
  creatures: PlayerCreature[]
  /** "Morale 5/10" */
  boards: string[]
  asked: AskedRoll[]
  /** With it, the fight or the party is a strip beside the map. */
  map?: PlayerMap
  geiger?: GeigerReading
}

export interface Moment {
  text: string
  topic?: string
  tone?: Tone
}

/** Only what changed. With `order` the window drops every creature that is not in it. */
export interface PlayerUpdate {
  scene?: Scene
  order?: string[]
  creatures?: PlayerCreature[]
  boards?: string[]
  asked?: AskedRoll[]
  moments?: Moment[]
  map?: PlayerMap | null
  geiger?: GeigerReading | null
  /** Each replaces the tile of its id. */
  tiles?: MapTile[]
  /** The ids of tiles to drop. */
  withdrawn?: string[]
  framing?: Framing
  pointer?: Point
}

/** What the players' preload exposes as `window.display`: it only listens. */
export interface PlayerBridge {
  listen(listener: (update: PlayerUpdate) => void): void
}
