// An activity in use. It is plain data, which each due roll carries on to the next.
import type { Activity, Outcome } from '../../../../shared/activity'
import type { Id, Json } from '../../../../shared/basics'
import type { Rulings } from '../../../../shared/commands/statblocks'
import type { Game } from '../../../core/engine/game'
import type { Hit } from '../../../core/engine/hooks'
import type { Creature, Status } from '../../../core/engine/state'

export interface Use extends Rulings {
  user: Id
  /** "Claws" */
  name: string
  /** For the GM's cards and log: "Ghoul’s Claws". */
  title: string
  /** What an immunity to it goes by, with its user. */
  key: string
  activity: Activity
  /** What gets its damage past some defenses. */
  qualities?: string[]
  /** It is a spell: magical, and no weapon. With a `casterLevel`, 3.5e's spell resistance applies. */
  spell?: { casterLevel?: number }
  /** For the conditions and tags that it gives. Without `public`, players are not shown a tag. */
  lasting?: Pick<Status, 'heldBy' | 'spell'> & {
    public?: boolean
    /** Kept with each, for whoever gave it to read. */
    riders?: Json
  }
  /** The attack's damage, for a save that follows it and cuts the maximum by as much. */
  blow?: Hit
  /** The features that led to it, so that two which name each other come to an end. */
  via?: string[]
  /** Whom the same attack has hit earlier in this multiattack, once for each hit. */
  hits?: Id[]
  /** It has no attack roll, but is a weapon's work, as a rend is. */
  byWeapon?: boolean
}

export interface Aim {
  creature: Id
  /** A part's id. */
  aim?: Id
}

/** An attack is made on each target in turn. Anything else is done to all of them at once. */
export interface Step {
  use: Use
  targets: Aim[]
}

/** How it came out for one target. */
export interface Landing extends Aim {
  outcomes: Outcome[]
  critical?: boolean
  /** The attack roll had advantage. */
  advantage?: boolean
  secondHit?: boolean
  /** Only the results that hang on this question, which the GM has now answered. */
  only?: string
}

/** What the dice came to, by `Amount.key`. */
export type Totals = Record<string, number>

/** Undefined once it has left the campaign. */
export const stillThere = (game: Game, id: Id | undefined): Creature | undefined =>
  id !== undefined && id in game.state.creatures ? game.creature(id) : undefined

export const isWeapon = ({ spell, activity: { attack } }: Use): boolean =>
  !!attack && !spell && !attack.spell && !attack.touch

export const isRanged = ({ activity: { attack }, ranged }: Use): boolean =>
  attack?.mode === 'ranged' || (attack?.mode === 'either' && !!ranged)

export const saveTagsOf = ({ activity, spell }: Use): string[] => [
  ...new Set([...(activity.save?.tags ?? []), ...(spell ? ['magic'] : [])]),
]
