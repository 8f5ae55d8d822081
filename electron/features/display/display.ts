// What the GM has chosen to put before the players.
import type { Id } from '../../../shared/basics'
import type { Handout, HealthMode, SceneChoice } from '../../../shared/views/player'
import type { Audience } from '../../../shared/views/summary'
import type { World } from '../../core/engine/game'
import { perContent } from '../../core/engine/readDraft'
import { Rule } from '../../core/engine/rule'
import type { Campaign } from '../../core/engine/state'

export const display = new Rule({ id: 'display', name: 'Display', about: '', always: true })

export interface DisplayState {
  scene: SceneChoice
  /** Between game sessions, following play shows the neutral card. */
  between: boolean
  handout: Id | null
  /** Shown in a handout's place. */
  passage?: Handout
  /** The handout's open page, once it has been turned. */
  page?: number
  handouts: Record<Id, Handout>
  /** By handout, the last shown last: the pages that players have seen, and can go back to on their phones. */
  pagesShown?: Record<Id, number[]>
  /** The last showing of the recap. */
  recapShown?: { session: number }
  health: HealthMode
  timer: number | null
  met: Record<Id, true>
  /** By game session: its title, and the keys of the lines that each summary leaves out. */
  summaries: Record<string, { title: string } & Record<Audience, string[]>>
}

export const displayState = display.records<DisplayState>(() => ({
  scene: 'follow',
  between: false,
  handout: null,
  handouts: {},
  health: 'words',
  timer: null,
  met: {},
  summaries: {},
}))

/** One creature's exception to the campaign's health mode. */
export const creatureDisplay = display.data<{ health?: HealthMode }>(() => ({}))

const boardsAt = perContent(
  (_: Campaign, world: World) => world.book.contributionsFor('board', null).flatMap((board) => board(world) ?? []),
  ({ book }) => [book],
)

/** The campaign-wide panels, worked out once for the GM and the players. */
export const boardsOf = (world: World) => boardsAt(world.state, world)

/** What players may read of them: "Morale 5/10". */
export const boardsShown = (world: World): string[] => boardsOf(world).flatMap(({ players }) => players ?? [])
