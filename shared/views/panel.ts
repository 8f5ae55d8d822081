// The common parts with which a rule system describes its place on the screen.
import type { NoteSubject } from '../commands/prep'
import type { Id, Json } from '../basics'
import type { Command } from '../commands'
import type { IconName, Tone } from './looks'

export type { IconName, Tone }

/** One step in working out a number. */
export interface Term {
  label: string
  op: 'base' | 'add' | 'half' | 'set'
  value: number
  ref?: string
}

export interface Derived {
  value: number
  terms: Term[]
}

/** A small mark in a creature's row. */
export interface Badge {
  label: string
  /** For the GM's summary, which has no gauge or hint beside the label. */
  inFull?: string
  /** The condition that it stands for. */
  condition?: string
  /** Only a mark and a number, shown beside the name. */
  isCount?: boolean
  icon?: IconName
  tone?: Tone
  gauge?: { value: number; max: number }
  /** Shown on hover and focus. */
  hint?: string
  /** A moment on the game clock, which the window counts down to: "save in 23 h". */
  until?: { at: number; label?: string; inRounds?: boolean }
  ref?: string
  /** The command that takes it off. */
  end?: Command
  /** What players may read. Without it they see nothing. */
  players?: string
  /** Never `tone`, since a colour that changes under the same words would say more than they do. */
  playersTone?: Tone
  /** What it does, for the character's own phone. */
  playersText?: string
  /** The phone has a gauge in its place. */
  offPhone?: boolean
  /** The players' summary, and the character's own phone, may give `until`. */
  playersKnowWhen?: boolean
  /** Players see it only once this secret of the creature is revealed. */
  secret?: string
}

/** One part of a split hit point bar. A hit or a heal names it as its `aim`. */
export interface Segment {
  id: Id
  name: string
  hp: number
  maxHp: number
  /** Damage emptied it. A cut maximum or a correction can leave a part at 0 that is not broken. */
  broken?: boolean
}

export interface Option {
  value: string | number
  label: string
}

/** An input whose value goes into the action's command under `name`. A blank optional one is left out. */
export type Field = { name: string; label: string; optional?: boolean } & (
  | { input: 'number'; value?: number; min?: number; max?: number }
  | { input: 'text'; value?: string }
  | { input: 'duration'; value?: number }
  | { input: 'check'; value?: boolean }
  | { input: 'choice'; options: Option[]; value?: string | number }
  /** A list of ids. With no `value`, those who are picked start ticked. */
  | { input: 'creatures'; value?: Id[] }
  /** A list of strings. */
  | { input: 'choices'; options: Option[]; value?: string[] }
)

/** A button. With fields it opens a small form first. */
export interface Action {
  label: string
  /** A command, less what the fields supply. */
  command: { type: Command['type'] } & Record<string, Json | undefined>
  fields?: Field[]
  hint?: string
  icon?: IconName
  primary?: boolean
  /** Kept in the "more" menu. */
  rare?: boolean
  /** It is out of sight while phones are off. */
  forPhones?: boolean
  /** Its form shows each character's odds before the GM commits. */
  forecast?: boolean
  /** A default key, for an action on a board: "d". */
  key?: string
}

export interface ListItem {
  title: string
  text?: string
  tone?: Tone
  until?: Badge['until']
  ref?: string
  struck?: boolean
  /** The creature's secret that keeps this from players. The window adds the Reveal button. */
  secret?: string
  actions?: Action[]
}

export type PanelPart =
  | { part: 'text'; text: string; tone?: Tone }
  /** One of the GM's notes, which can be folded away. */
  | { part: 'notes'; title: string; subject: NoteSubject; text: string }
  | { part: 'gauge'; label: string; value: number; min?: number; max: number; text?: string; tone?: Tone }
  | { part: 'numbers'; numbers: (Derived & { label: string })[] }
  | { part: 'list'; items: ListItem[] }
  | { part: 'actions'; actions: Action[] }

export interface Panel {
  id: string
  title: string
  icon?: IconName
  /** A few words beside the title: "Heavy", "+2". */
  status?: string
  tone?: Tone
  /** What players may read of a board. Without it they see nothing. */
  players?: string
  /** Nothing is going on here, so the window may fold it away. */
  quiet?: boolean
  /** A board that stays open beside the due rolls, in place of a button in the top bar. */
  pinned?: boolean
  /** A board that shows between fights, and has no button in the top bar. */
  betweenFights?: boolean
  ref?: string
  parts: PanelPart[]
}

/** A card of the reference's opening page. */
export type ScreenCard = Pick<ReferenceEntry, 'id' | 'title' | 'text'>

/** An entry of the reference. A rule's `ref` is its id. */
export interface ReferenceEntry {
  id: string
  title: string
  group: string
  /** Markdown. */
  text: string
  /** Ours, and shown apart from the author's rule. */
  rulings?: string[]
  /** What it puts on the opening page while its rule is on. Its text up to the first heading, unless given. */
  cards?: ScreenCard[]
  credit?: string
}
