import type { Area } from '../activity'

/** A spell, as a form offers it. */
export interface SpellOption {
  name: string
  level: number
  /** "Level 2 · Up to 1 minute · Concentration" */
  about: string
  /** Its entry in the reference. */
  ref?: string
  choices?: readonly string[]
  /** The first choice need not be picked. */
  usual?: boolean
  /** It needs a monster from the bestiary. */
  monster?: 'shape' | 'summons'
  /** It makes an attack roll. */
  attacks?: boolean
  /** The caster's save DC has a part in it. */
  usesDc?: boolean
  /** It is cast on another's turn. */
  isReaction?: boolean
  /** To place on a map. */
  area?: Area
  /** With nobody ticked, it is for the caster. */
  self?: boolean
}

export interface SpellList {
  spells: SpellOption[]
  monsters: { id: string; name: string }[]
}
