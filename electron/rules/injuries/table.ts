// The minor and the major table.
import { DAY, HOUR, MINUTE, ROUND } from '../../../shared/basics'
import type { Change } from '../../../shared/effects'
import { advantage, disadvantage, note } from '../../core/creatures/changes'

export const MINOR = [
  'minor-scar',
  'limp',
  'minor-wound',
  'bruised-ribs',
  'dislocated-shoulder',
  'mild-concussion',
] as const

export const MAJOR = [
  'horrible-scar',
  'torn-ligament',
  'lasting-wound',
  'festering-wound',
  'broken-ribs',
  'broken-arm',
  'severe-concussion',
  'emotional-trauma',
  'broken-leg',
  'severed-finger',
  'severed-leg',
  'rotting-flesh',
  'internal-hemorrhaging',
  'severed-arm',
  'brain-trauma',
  'psychological-damage',
  'severed-ear',
  'damaged-eye',
  'broken-jaw',
  'sliced-in-half',
] as const

export const TABLES = { minor: MINOR, major: MAJOR }
export const KINDS = [...MINOR, ...MAJOR]
export type Kind = (typeof KINDS)[number]

export const tableOf = (kind: Kind): keyof typeof TABLES => (MINOR.some((one) => one === kind) ? 'minor' : 'major')

/** What an injury does while it lasts. */
export interface Harm {
  /** In a few words, for the panel. */
  text: string
  changes?: Change[]
  /** Off the hit point maximum, at this level. */
  wound?: (level: number) => number
  /** The DC of the Dexterity save against falling, after a Dash and after any move. */
  dash?: number | 'falls'
  move?: number
  /** The DCs of its Constitution saves: to react, as a turn starts, and against being stunned by damage. */
  reaction?: number
  turn?: number
  stun?: number
  /** The longest that it can concentrate. */
  focus?: number
}

export interface Care {
  dc: number
  /** It ends this long after the tending. Without it, tending leaves its time as it was. */
  heals?: number
  splint?: boolean
  /** It is tended once a day, until 3 successes or this many failures. */
  failures?: number
}

export interface Row extends Harm {
  name: string
  /** The part that has a left and a right. */
  part?: 'arm' | 'leg' | 'hand' | 'ear' | 'eye'
  /** It ends after this long. With `quiet`, that is time without being knocked unconscious. */
  lasts?: number
  quiet?: boolean
  /** It lasts as many of the unit as the dice show. */
  rolled?: { dice: string; unit: number; why: string }
  madness?: string
  tend?: Care
  /** How it is tended once it is splinted: as the lighter injury. */
  tendSplinted?: Care
  /** What it acts as once it is splinted, or has a prosthesis. */
  eased?: Harm
  prosthesis?: boolean
}

const tierOf = (level: number): number => 1 + [5, 11, 17].filter((step) => level >= step).length

const slower = (feet: number): Change => ({ kind: 'speed', by: -feet, walking: true })
const HALF_SPEED: Change = { kind: 'speedHalved', walking: true }
const ONE_HAND = {
  text: 'Nothing two-handed; holds one object',
  changes: [note('Nothing two-handed; holds one object')],
}
const STUNS = 'DC 15 Con save or stunned on bludgeoning, thunder or necrotic damage'
const DAZED = [disadvantage('check', { skill: 'perception' })]
const CONCUSSED = [...DAZED, note('Concentrates for 1 minute at most')]

const dulled = (sense: string): Change[] => [
  disadvantage('check', { skill: 'perception', tag: sense }),
  { kind: 'passive', skill: 'perception', by: -5, sense },
  note(`Disadvantage on Perception by ${sense}`),
]

const SHOULDER: Harm = {
  text: 'Disadvantage on two-handed work and on attacks with that arm; AC −1 with a shield on it',
  changes: [
    disadvantage('check', { tag: 'two hands' }),
    note('Disadvantage on two-handed skills and weapons, and on attacks with that arm'),
  ],
}
const LIGAMENT: Harm = { text: 'Speed −10; after a Dash, DC 15 Dex save or prone', changes: [slower(10)], dash: 15 }
const FINGER: Harm = {
  text: 'Disadvantage on Sleight of Hand and fine tools with that hand',
  changes: [
    disadvantage('check', { skill: 'sleight of hand' }),
    disadvantage('check', { ability: 'dex', tag: 'fine tools' }),
    note('Disadvantage on fine tools with that hand'),
  ],
}
const UNSTEADY = [
  ...['balance', 'climb', 'jump'].map((tag) => disadvantage('check', { ability: 'dex', tag })),
  note('Disadvantage on Dex checks to balance, climb or jump; long jumps −5 ft'),
]
const SHOULDER_CARE: Care = { dc: 10, heals: 0 }
const LIGAMENT_CARE: Care = { dc: 15, heals: 36 * HOUR }
export const FALSE_LEG: Harm = {
  text: 'Speed −5; disadvantage on Dex checks to balance, climb or jump; long jumps −5 ft',
  changes: [slower(5), ...UNSTEADY],
}

/** The two ways of being Sliced in Half. */
export const HALVES: Record<'arms' | 'legs', Harm> = {
  arms: {
    text: 'Both arms are gone: holds nothing, and takes no action that needs hands',
    changes: [note('Holds nothing; no actions that need hands')],
  },
  legs: {
    text: 'Both legs are gone: speed 5, and carried over rough ground',
    changes: [{ kind: 'speedCap', at: 5 }, note('Must be carried over rough ground')],
  },
}

export const ROWS: Record<Kind, Row> = {
  'minor-scar': { name: 'Minor Scar', text: 'No effect' },
  limp: {
    name: 'Limp',
    text: 'Speed −5; after a Dash, DC 10 Dex save or prone',
    changes: [slower(5)],
    dash: 10,
    tend: { dc: 13, heals: DAY },
  },
  'minor-wound': { name: 'Minor Wound', text: 'Maximum HP', wound: tierOf, tend: { dc: 13, heals: DAY } },
  'bruised-ribs': {
    name: 'Bruised Ribs',
    text: 'Each reaction needs a DC 12 Con save',
    changes: [note('Each reaction needs a DC 12 Con save')],
    reaction: 12,
    lasts: DAY,
    quiet: true,
  },
  'dislocated-shoulder': { name: 'Dislocated Shoulder', ...SHOULDER, part: 'arm', tend: SHOULDER_CARE },
  'mild-concussion': {
    name: 'Mild Concussion',
    text: 'Disadvantage on Perception; concentrates for 1 minute at most',
    changes: CONCUSSED,
    focus: MINUTE,
    lasts: DAY,
    quiet: true,
  },

  'horrible-scar': {
    name: 'Horrible Scar',
    text: 'Disadvantage on Persuasion, advantage on Intimidation',
    changes: [disadvantage('check', { skill: 'persuasion' }), advantage('check', { skill: 'intimidation' })],
  },
  'torn-ligament': { name: 'Torn Ligament', ...LIGAMENT, tend: LIGAMENT_CARE },
  'lasting-wound': {
    name: 'Lasting Wound',
    text: 'Maximum HP',
    wound: (level) => 2 * tierOf(level),
    tend: { dc: 15, heals: DAY },
  },
  'festering-wound': {
    name: 'Festering Wound',
    text: 'Maximum HP',
    wound: (level) => 2 * tierOf(level),
    tend: { dc: 15, heals: DAY, failures: 2 },
  },
  'broken-ribs': {
    name: 'Broken Ribs',
    text: 'As each turn starts, DC 15 Con save, or an action or a bonus action but not both',
    turn: 15,
    lasts: DAY,
    quiet: true,
  },
  'broken-arm': {
    name: 'Broken Arm',
    ...ONE_HAND,
    part: 'arm',
    lasts: 14 * DAY,
    tend: { dc: 15, splint: true },
    eased: SHOULDER,
    tendSplinted: SHOULDER_CARE,
  },
  'severe-concussion': {
    name: 'Severe Concussion',
    text: `Disadvantage on Perception; concentrates for 1 minute at most; ${STUNS}`,
    changes: CONCUSSED,
    focus: MINUTE,
    stun: 15,
    lasts: 3 * DAY,
    quiet: true,
  },
  'emotional-trauma': {
    name: 'Emotional Trauma',
    text: 'A short-term madness',
    madness: 'short-term-madness',
    rolled: { dice: '1d10', unit: MINUTE, why: 'Minutes of madness' },
  },
  'broken-leg': {
    name: 'Broken Leg',
    text: 'Half speed; after moving, DC 13 Dex save or prone',
    changes: [HALF_SPEED],
    move: 13,
    part: 'leg',
    lasts: 14 * DAY,
    tend: { dc: 15, splint: true },
    eased: LIGAMENT,
    tendSplinted: LIGAMENT_CARE,
  },
  'severed-finger': { name: 'Severed Finger', ...FINGER, part: 'hand' },
  'severed-leg': {
    name: 'Severed Foot or Leg',
    text: 'Half speed, with a cane or crutch; prone after a Dash; disadvantage to balance, climb or jump',
    changes: [HALF_SPEED, note('Needs a cane or crutch'), ...UNSTEADY],
    dash: 'falls',
    part: 'leg',
    prosthesis: true,
    eased: FALSE_LEG,
  },
  'rotting-flesh': {
    name: 'Rotting Flesh',
    text: 'Maximum HP',
    wound: (level) => 2 * level,
    tend: { dc: 18, heals: DAY, failures: 3 },
  },
  'internal-hemorrhaging': {
    name: 'Internal Hemorrhaging',
    text: 'No reactions in a fight; vulnerable to bludgeoning and thunder',
    changes: [
      { kind: 'noReactions' },
      note('No reactions in a fight'),
      { kind: 'vulnerable', type: 'bludgeoning' },
      { kind: 'vulnerable', type: 'thunder' },
    ],
    rolled: { dice: '2d8+4', unit: DAY, why: 'Days of hemorrhaging' },
  },
  'severed-arm': { name: 'Severed Hand or Arm', ...ONE_HAND, part: 'arm', prosthesis: true, eased: FINGER },
  'brain-trauma': {
    name: 'Brain Trauma',
    text: `Disadvantage on Perception; concentration ends when its next turn starts; ${STUNS}`,
    changes: [...DAZED, note('Concentration ends when its next turn starts')],
    focus: ROUND,
    stun: 15,
    lasts: 7 * DAY,
    quiet: true,
  },
  'psychological-damage': {
    name: 'Psychological Damage',
    text: 'A long-term madness',
    madness: 'long-term-madness',
    rolled: { dice: '1d10', unit: 10 * HOUR, why: 'Madness, in tens of hours' },
  },
  'severed-ear': {
    name: 'Severed Ear',
    text: 'Disadvantage on Perception by hearing; passive Perception −5',
    changes: dulled('hearing'),
    part: 'ear',
  },
  'damaged-eye': {
    name: 'Damaged Eye',
    text: 'Disadvantage on Perception by sight; passive Perception −5',
    changes: dulled('sight'),
    part: 'eye',
  },
  'broken-jaw': {
    name: 'Broken Jaw',
    text: `Cannot speak; needs help to eat and drink; ${STUNS}`,
    changes: [note('Cannot speak; needs help to eat and drink')],
    stun: 15,
    tend: { dc: 15, heals: 14 * DAY, splint: true },
  },
  'sliced-in-half': { name: 'Sliced in Half', text: 'Both arms or both legs are gone', prosthesis: true },
}

export const namesOf = (kinds: readonly Kind[]): string[] => kinds.map((kind) => ROWS[kind].name)

/** Nothing ends it, and it is more than a mark. */
export function harmsForGood(kind: Kind): boolean {
  const { lasts, rolled, tend } = ROWS[kind]
  return kind !== 'minor-scar' && !lasts && !rolled && !tend
}
