// The restoration spells and remove disease: each casting ends one thing.
import type { Id } from '../../../shared/basics'
import { capital } from '../../../shared/words'
import { core } from '../engine/core'
import { statusesOf } from './effects'
import type { Game } from '../engine/game'
import { setExhaustion } from '../combat/healthCommands'
import type { Curable, CureAttempt } from '../engine/hooks'
import type { Creature } from '../engine/state'
import { endStatuses } from './statuses'

type Cure = CureAttempt['cure']

/** In 5e. 3.5e's spells of these names end none of them. */
const CURED_CONDITIONS: Record<Cure, string[]> = {
  lesser: ['poisoned', 'paralyzed', 'blinded', 'deafened'],
  greater: ['petrified', 'charmed'],
  disease: [],
}

function conditionsCured(game: Game, creature: Creature, cure: Cure): Curable[] {
  if (!game.book.edition.curesEndOneThing) return []
  const had = CURED_CONDITIONS[cure].filter((name) => statusesOf(creature, game).some((one) => one.name === name))
  const curables = had.map((name) => ({
    id: name,
    label: capital(name),
    end: () => endStatuses(game, creature, (one) => one.name === name),
  }))
  if (cure !== 'greater' || creature.exhaustion === 0) return curables
  const end = () => setExhaustion(game, creature, creature.exhaustion - 1)
  return [...curables, { id: 'exhaustion', label: 'Exhaustion, one level', end }]
}

const pick = core.offer<Cure>('cure', {
  run: (game, creature, { choice }, cure) => endOne(game, creature, attemptOn(game, creature, cure), choice),
})

function attemptOn(game: Game, creature: Creature, cure: Cure): CureAttempt {
  const attempt: CureAttempt = { cure, curables: [], tooWeak: [] }
  game.fireCreature('cured', creature, attempt)
  // A rule's own way to end something comes before the core's.
  const others = conditionsCured(game, creature, cure).filter(
    ({ id }) => !attempt.curables.some((one) => one.id === id),
  )
  attempt.curables.push(...others)
  return attempt
}

function endOne(game: Game, creature: Creature, { cure, curables: all }: CureAttempt, wanted?: Id): void {
  const curables = all.filter(({ always }) => !always)
  const isPlain = wanted === undefined && curables.length === 1
  const chosen = isPlain ? curables[0] : curables.find(({ id }) => id === wanted)
  if (chosen) return chosen.end()
  if (curables.length === 0) return
  const choices = curables.map(({ id, label }) => ({ id, label }))
  const text = `It ends one thing for ${creature.name}. Which?`
  pick.ask(game, creature, { why: `${capital(cure)} cure`, text, choices, stacks: true }, cure)
}

core.command('cure', (game, { creatures, cure, ends }) => {
  for (const creature of game.creatures(creatures)) {
    const attempt = attemptOn(game, creature, cure)
    const [reason = `${creature.name} has nothing that this would cure.`] = attempt.tooWeak
    if (attempt.curables.length === 0) game.notice(reason)
    // Remove disease ends every disease at once.
    for (const { always, end } of attempt.curables) if (always || cure === 'disease') end()
    if (cure !== 'disease') endOne(game, creature, attempt, ends)
  }
})
