// The way in: carrying out activities, for a user on its targets. It spends nothing.
import type { Game } from '../../../core/engine/game'
import { leaveToGm } from './manual'
import { runSteps } from './rolling'
import { stillThere, type Aim, type Step, type Use } from './use'

/** All on one card. Words that were not understood, and that hang on no roll, are shown once. */
export function useActivities(game: Game, steps: Step[]): void {
  game.card ??= game.newId('k')
  const shown = new Set<string>()
  const read = steps.map(({ use, targets }) => {
    const user = stillThere(game, use.user)
    const results = use.activity.results.filter((result) => {
      if (result.kind !== 'manual' || result.on !== 'use') return true
      if (user && !shown.has(result.text)) leaveToGm(game, user, use.title, result.text)
      shown.add(result.text)
      return false
    })
    return { use: { ...use, activity: { ...use.activity, results } }, targets }
  })
  runSteps(game, read, { follows: false })
}

export const useActivity = (game: Game, use: Use, targets: Aim[]): void => useActivities(game, [{ use, targets }])
