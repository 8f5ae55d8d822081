// A spell that is still going is a status of its caster: concentration, or else a tag of its name.
import type { Id, Json } from '../../../shared/basics'
import { jsonCopy } from '../../../shared/collections'
import { refuse } from '../../../shared/refusal'
import type { Action } from '../../../shared/views/panel'
import { breakConcentration, concentrationOf, heldBy, warnOfEnding } from '../../core/creatures/concentration'
import { statusesOf } from '../../core/creatures/effects'
import { everyone } from '../../core/creatures/roster'
import { addStatus, eachStatus, endStatus, endStatuses } from '../../core/creatures/statuses'
import type { Game, World } from '../../core/engine/game'
import { readDraft } from '../../core/engine/readDraft'
import type { Creature, Status } from '../../core/engine/state'
import { useActivity } from '../statblocks/running/steps'
import type { Use } from '../statblocks/running/use'
import { ongoingIn, type Ongoing, type Plan } from './plan'
import { spells } from './rule'

/** What is left to the GM has been shown once, at the casting. */
function withoutRemarks(use: Use): Use {
  const results = use.activity.results.filter(({ kind, on }) => kind !== 'manual' || on !== 'use')
  return { ...use, activity: { ...use.activity, results } }
}

/** Returns the caster's status, if the spell needs one. */
export function beginSpell(game: Game, caster: Creature, use: Use, plan: Plan, seconds?: number): Id | undefined {
  const { heldBy: holder, spell, public: isPublic } = use.lasting ?? {}
  const { again, lingers, activity, summons } = plan
  if (!holder && !again && !lingers) return undefined
  const leavesSomething = !!summons || activity.results.some((one) => one.kind === 'condition' && one.lasts)
  const ongoing: Ongoing = {
    open: !!again || !!lingers || !leavesSomething,
    again: again ? withoutRemarks(use) : undefined,
    area: lingers && { ...lingers, use: withoutRemarks(use) },
  }
  const kept = jsonCopy<unknown>({ ongoing }) as Json
  if (holder) {
    warnOfEnding(game, caster)
    return addStatus(game, caster, { name: 'concentrating', source: use.name, spell, kept }, { seconds })
  }
  if (again) endStatuses(game, caster, (old) => old.spell?.name === use.name && !!ongoingIn(old))
  const secret = isPublic ? undefined : game.newId('tag:')
  return addStatus(game, caster, { name: use.name, spell, kept, secret }, { seconds })
}

/** Whose concentration waits for this roll or offer. */
export const heldUpBy = ({ data }: { data: unknown }): Id | undefined =>
  (data as { use?: Use } | null)?.use?.lasting?.heldBy

function awaitsAnswer({ state }: World, caster: Id): boolean {
  const questions = [...Object.values(readDraft(state.due)), ...Object.values(readDraft(state.offers))]
  return questions.some((question) => heldUpBy(question) === caster)
}

/** Concentration is over once nothing of its spell is left, or yet to be rolled. */
export function endSpentSpells(game: Game): void {
  for (const caster of everyone(game)) {
    const isSpent =
      ongoingIn(concentrationOf(caster))?.open === false &&
      heldBy(game, caster.id).length === 0 &&
      !awaitsAnswer(game, caster.id)
    if (isSpent) breakConcentration(game, game.creature(caster.id))
  }
}

const usableAgain = (creature: Creature, world: World): Status[] =>
  statusesOf(creature, world).filter((status) => ongoingIn(status)?.again)

const usedAgain = spells.event<string>('usedAgain', { gm: (name, { who }) => `${who} used ${name} again` })

spells.command('spell.again', (game, { creature: id, status, edge, creatures }) => {
  const caster = game.creature(id)
  const found = usableAgain(caster, game).findLast((one) => status === undefined || one.id === status)
  const use = ongoingIn(found)?.again ?? refuse(`${caster.name} has no spell going that can be used again.`)
  if (creatures.length === 0) refuse(`Say whom ${use.name} is for, such as @jim.`)
  // A mark moves to its new target.
  const isOldMark = (one: Status) =>
    one.by === id && one.spell?.name === use.name && !!one.changes?.some(({ kind }) => kind === 'marked')
  eachStatus(game, isOldMark, (bearer, mark) => endStatus(game, bearer, mark.id))
  usedAgain.emit(game, caster, use.name)
  useActivity(
    game,
    { ...use, edge },
    game.creatures(creatures).map((target) => ({ creature: target.id })),
  )
})

spells.contribute({
  actions: (creature, world) =>
    usableAgain(creature, world).map(({ id, spell }): Action => ({
      label: `${spell?.name} again`,
      hint: 'Uses it again, with no slot',
      command: { type: 'spell.again', creature: creature.id, status: id },
      fields: [{ input: 'creatures', name: 'creatures', label: 'On whom', value: [] }],
    })),
})
