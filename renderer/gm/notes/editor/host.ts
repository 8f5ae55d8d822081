import { Facet, StateEffect, StateField } from '@codemirror/state'
import type { WrittenRoll } from '../../../../shared/noteRolls'
import type { LinkTarget } from '../../../../shared/views/notes'

/** Something in a note that can be pressed. */
export type Press =
  | { on: 'link'; name: string; heading: string; target: LinkTarget | null }
  /** Starts the encounter, shows the handout or rolls on the table. */
  | { on: 'use'; target: LinkTarget }
  | { on: 'roll'; roll: WrittenRoll }
  | { on: 'quote'; text: string }

/** What the editor needs of the app. */
export interface Host {
  typed(text: string): void
  /** The typing so far is to be one step. */
  finished(): void
  press(press: Press): void
  addPicture(file: File): void
  rollsIn(text: string): WrittenRoll[]
  suggest(query: string): Promise<(LinkTarget & { name: string })[]>
}

export const host = Facet.define<Host, Host>({ combine: ([only]) => only! })

/** By `linkKey`. Null where nothing has the name, and missing until that is known. */
export type LinkTargets = ReadonlyMap<string, LinkTarget | null>

export const setTargets = StateEffect.define<LinkTargets>()

export const linkTargets = StateField.define<LinkTargets>({
  create: () => new Map(),
  update: (targets, { effects }) => effects.find((effect) => effect.is(setTargets))?.value ?? targets,
})
