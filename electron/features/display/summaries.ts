// A game session's title, and what the GM leaves out of its summaries.
import { refuse } from '../../../shared/refusal'
import type { Game, World } from '../../core/engine/game'
import { display, displayState } from './display'

const unedited = () => ({ title: '', gm: [], players: [] })

export const editsOf = (world: World, session: number) => displayState.of(world).summaries[session] ?? unedited()

export function checkSession(world: World, session: number): void {
  if (session > world.state.session) refuse(`Game session ${session} has not been played yet.`)
}

function edit(game: Game, session: number) {
  checkSession(game, session)
  return (displayState.edit(game).summaries[session] ??= unedited())
}

display.command('summary.title', (game, { session, title }) => void (edit(game, session).title = title))

display.command('summary.leaveOut', (game, { session, audience, line, out }) => {
  const own = edit(game, session)
  own[audience] = [...own[audience].filter((other) => other !== line), ...(out ? [line] : [])]
})
