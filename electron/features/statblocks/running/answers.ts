// What follows from an activity's saves, dice and questions, once they are answered.
import type { Outcome, Save } from '../../../../shared/activity'
import { listed } from '../../../../shared/words'
import { isCharacter } from '../../../core/creatures/roster'
import { endStatus } from '../../../core/creatures/statuses'
import type { RollResult } from '../../../core/engine/hooks'
import type { CreatureHook } from '../../../core/engine/rule'
import type { Creature } from '../../../core/engine/state'
import { statBlocks } from '../rule'
import { keptWith } from './lasting'
import { diceRoll, inBatch, levelCheck, question, saveRoll, type PendingSave } from './pending'
import { callSaves, landAll, rollAndLand, runSteps, unrolled, withTotal } from './rolling'
import { awaitLaterSave } from './laterSave'

diceRoll.answer({
  quiet: true,
  stands: (_, { landings, batch }, world) => landings.length > 0 || inBatch(world, saveRoll, batch).length > 0,
  run: (game, _, { total }, pending) => withTotal(game, pending, pending.key, total),
  waived: (game, _, pending) => withTotal(game, pending, pending.key, 0),
})

function outcomesOf({ passed, total }: RollResult, { dc }: Save, later?: boolean): Outcome[] {
  if (later) return passed ? [] : ['secondFailure']
  if (passed) return ['success']
  return total <= dc - 5 ? ['failure', 'failureBy5'] : ['failure']
}

/** A character's sheet need not give its people, so the GM is told who is spared. */
function exemptions(target: Creature, { use }: PendingSave): string | undefined {
  const spared = use.activity.save?.onlyIf?.notTypes
  return spared && isCharacter(target) ? `Waive it for ${listed(spared, 'or')}` : undefined
}

saveRoll.answer({
  note: exemptions,
  grave: (_, { later }) => !!later,
  run: (game, target, result, pending) => {
    const { use, aim, batch, later } = pending
    const { save } = use.activity
    if (!save) return
    if (save.againAfter && !later) awaitLaterSave(game, target, use, save.againAfter)
    const landing = { ...aim, outcomes: outcomesOf(result, save, later) }
    const [dice] = inBatch(game, diceRoll, batch)
    if (dice && unrolled(game, pending, [landing]).length > 0)
      return diceRoll.amend(game, dice, { landings: [...diceRoll.dataOf(dice).landings, landing] })
    rollAndLand(game, { use, batch, totals: pending.totals, landings: [landing], expected: [], rest: [] })
  },
})

question.answer({
  run: (game, _, { choice }, { use, landing, ask, save }) => {
    if (choice !== 'yes') return
    landAll(game, use, [{ ...landing, only: ask }])
    if (save) callSaves(game, { ...use, confirmed: [...(use.confirmed ?? []), ask] }, [landing])
  },
})

const resisted = statBlocks.event<{ title: string; total: number; resistance: number }>('spellResisted', {
  gm: ({ title, total, resistance }, { who }) =>
    `${title} ${total >= resistance ? 'overcame' : 'failed against'} ${who}’s spell resistance, ${total} against ${resistance}`,
})

levelCheck.answer({
  quiet: true,
  stands: (_, { aim }, { state }) => aim.creature in state.creatures,
  run: (game, _, { total }, { use, aim, resistance }) => {
    resisted.emit(game, game.creature(aim.creature), { title: use.title, total, resistance })
    if (total >= resistance) runSteps(game, [{ use: { ...use, spell: {} }, targets: [aim] }], { follows: false })
  },
  waived: (game, _, { use, aim }) =>
    runSteps(game, [{ use: { ...use, spell: {} }, targets: [aim] }], { follows: false }),
})

export const worsen: CreatureHook<'failedAgain'> = (game, creature, status) => {
  const { worse } = keptWith(status) ?? {}
  if (!worse) return
  game.within({ card: game.card, cause: status.cause }, () => {
    landAll(game, worse, [{ creature: creature.id, outcomes: ['secondFailure'] }])
    endStatus(game, creature, status.id, { replaced: true })
  })
}
