// The kinds of thing that a GM writes. No zod here, so the window can import it.

export const KINDS = ['tracks', 'tables', 'conditions', 'spells', 'substances', 'plasmids'] as const
export type Kind = (typeof KINDS)[number]

export const SINGULAR: Record<Kind | 'monsters', string> = {
  tracks: 'track',
  tables: 'table',
  conditions: 'condition',
  spells: 'spell',
  substances: 'substance',
  plasmids: 'plasmid',
  monsters: 'monster',
}

export const HOMEBREW_LIMITS = {
  tracks: 50,
  movers: 30,
  stages: 20,
  results: 10,
  changes: 50,
  /** Of each other kind, in one pack. */
  entries: 1000,
  packBytes: 5_000_000,
  /** How often tracks may act on one creature at one instant, and in one command. */
  stepsAtOnce: 100,
  steps: 20_000,
} as const

/** A name as an id. */
export const slugOf = (name: string): string =>
  (name.toLowerCase().match(/[\p{L}\p{N}]+/gu) ?? ['untitled']).join('-').slice(0, 80)

/** A condition goes by its name. */
export const idOf = (entry: { id?: string; name: string }): string => entry.id ?? entry.name.toLowerCase()

/** The id of the rule system that a track becomes. */
export const systemOf = (track: string): string => `track-${track}`

/** What the command bar calls a track. */
export const verbOf = (name: string): string => slugOf(name).replaceAll('-', '')
