// The pools that a creature gets by default, named and linked from its stat block.
import { MOVEMENTS, SIZES } from '../../../shared/basics'
import type { PoolShape } from '../../../shared/commands/rules/big-beasties'
import { linkTo } from '../../../shared/links'
import type { Feature, StatBlock, Stats } from '../../../shared/statblock'
import type { Option } from '../../../shared/views/panel'
import { capital } from '../../../shared/words'

/** The lowest CR for two pools, for three, and so on. */
const CR_STEPS = [1, 5, 9, 13, 17, 23]

export const poolsAt = (cr: number | null): number => 1 + CR_STEPS.filter((step) => (cr ?? 0) >= step).length

export const isBig = ({ size }: Stats): boolean => SIZES.indexOf(size) >= SIZES.indexOf('large')

interface BodyPart {
  name: string
  /** Other names that the GM may give it. */
  called: RegExp
  /** The stat block entries that need it. */
  does: RegExp
  speed?: 'fly' | 'swim'
}

const PARTS: BodyPart[] = [
  { name: 'Wings', called: /\bwing/i, does: /\bwings?\b/i, speed: 'fly' },
  { name: 'Tail', called: /\btail/i, does: /\btail\b/i },
  {
    name: 'Head',
    called: /\b(head|jaw|maw|mouth|beak)/i,
    does: /\b(bites?|breath|beak|gore|horns?|tusks?|swallow|roar|spit)\b/i,
  },
  { name: 'Claws', called: /\b(claw|talon|pincer)/i, does: /\b(claws?|talons?|pincers?|rend)\b/i },
  { name: 'Tentacles', called: /\b(tentacle|tendril)/i, does: /\b(tentacles?|tendrils?)\b/i },
  { name: 'Stinger', called: /\bsting/i, does: /\bsting(er)?\b/i },
  {
    name: 'Arms',
    called: /\b(arms?|hands?|fists?)\b/i,
    does: /\b(slam|fist|rock|boulder|\w*(club|sword|axe|hammer|bow)|maul|morningstar|spear|javelin|glaive|scimitar|whip)\b/i,
  },
  { name: 'Legs', called: /\b(legs?|hoo[fv]|feet|foot)/i, does: /\b(hoof|hooves|stomp|trampl\w+)\b/i },
  { name: 'Eyes', called: /\beye/i, does: /\b(eyes?|gaze|glare)\b/i },
  { name: 'Fins', called: /\b(fins?|flippers?)\b/i, does: /\bfins?\b/i, speed: 'swim' },
]

/** For a stat block that suggests too few. */
const SPARE_NAMES = ['Head', 'Legs', 'Back', 'Belly', 'Left Side', 'Right Side']

/** What a part can do. A lair's actions are not the creature's own. */
const deedsOf = (block?: StatBlock): Feature[] => block?.features.filter(({ section }) => section !== 'lair') ?? []

const linksTo = (features: Feature[]): string[] => [...new Set(features.map((one) => `feature:${linkTo(one)}`))]

export function linksFor(name: string, stats: Stats, block?: StatBlock): string[] {
  const part = PARTS.find(({ called }) => called.test(name))
  const stem = name.toLowerCase().replace(/s$/, '')
  const named = (deed: string) =>
    deed
      .toLowerCase()
      .split(/[^\p{L}]+/u)
      .some((word) => word.replace(/s$/, '') === stem)
  const deeds = deedsOf(block).filter(({ name: deed }) => part?.does.test(deed) || (stem !== 'body' && named(deed)))
  const speeds = part?.speed && stats.movement[part.speed] ? [`speed:${part.speed}`] : []
  return [...speeds, ...linksTo(deeds)]
}

export function suggestedNames(count: number, stats: Stats, block?: StatBlock): string[] {
  // What hovers needs no wings to fly, and what walks well has no fins.
  const fits = ({ name }: BodyPart) =>
    !(name === 'Wings' && /hover/i.test(block?.speedNote ?? '')) && !(name === 'Fins' && stats.speed > 10)
  const shown = PARTS.filter((part) => fits(part) && linksFor(part.name, stats, block).length > 0)
  const names = [...new Set(['Body', ...shown.map(({ name }) => name), ...SPARE_NAMES])]
  return Array.from({ length: count }, (_, place) => names[place] ?? `Part ${place + 1}`)
}

/** Of even size, once they are shared out. */
export const shapesOf = (names: string[], stats: Stats, block?: StatBlock): PoolShape[] =>
  names.map((name) => ({ name, size: 1, links: linksFor(name, stats, block) }))

export function linkText(link: string, block: StatBlock | undefined): string {
  const [, kind, what = ''] = /^(\w+):(.*)$/s.exec(link) ?? []
  if (kind === 'speed') return `${capital(what === 'walk' ? 'walking' : what)} speed`
  return block?.features.find((feature) => linkTo(feature) === what)?.name ?? what
}

export const linkOptions = (stats: Stats, block?: StatBlock): Option[] =>
  [
    ...['walk', ...MOVEMENTS.filter((mode) => stats.movement[mode])].map((mode) => `speed:${mode}`),
    ...linksTo(deedsOf(block)),
  ].map((value) => ({ value, label: linkText(value, block) }))
