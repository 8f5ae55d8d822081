// What the GM has chosen to put before the players.
import type { Id } from '../../../shared/basics'
import type { Handout, HealthMode, SceneChoice } from '../../../shared/views/player'
import type { Audience } from '../../../shared/views/summary'
import type { World } from '../../core/engine/game'
import { Rule } from '../../core/engine/rule'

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

/** What players may read of the campaign-wide panels: "Morale 5/10". */
export const boardsShown = (world: World): string[] =>
  world.book.contributions('board').flatMap(([, board]) => board(world)?.players ?? [])
