// Until its first turn in a fight, a creature is flat-footed. It befalls everyone, so the log is spared it.
import { ROUND } from '../../../shared/basics'
import { everyone, inFight } from '../../core/creatures/roster'
import { runningSkip } from '../../core/time/clock'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { thirdEdition } from './rule'
import type { CreatureHook } from '../../core/engine/rule'

const ID = 'flat-footed'

const isAutomatic = thirdEdition.switch(ID, 'Everyone is flat-footed until their first turn', true, '3.5')

function catchOut(creature: Creature): void {
  creature.statuses[ID] = { id: ID, name: ID, source: 'not having acted yet' }
}

function recover(creature: Creature): void {
  if (ID in creature.statuses) delete creature.statuses[ID]
}

function recoverAll(game: Game): void {
  for (const { id, statuses, waiting } of everyone(game)) if (ID in statuses && !waiting) recover(game.creature(id))
}

thirdEdition.onCreature('rolledInitiative', (game, creature) => {
  const { round, began } = game.state.fight
  if (game.book.edition.startsFlatFooted && isAutomatic(game) && round === 1 && !began[creature.id]) catchOut(creature)
})

// The turn that surprise took from it does not count.
thirdEdition.onCreature('statusEnded', (game, creature, { name }) => {
  const { active, ended, round } = game.state.fight
  if (
    name === 'surprised' &&
    game.book.edition.startsFlatFooted &&
    active === creature.id &&
    ended[creature.id] === round
  )
    catchOut(creature)
})

export const endFlatFooted: CreatureHook<'turnStart'> = (_, creature) => recover(creature)
thirdEdition.onCampaign('fightEnded', recoverAll)

/** Once time passes outside a fight, as when it is paused, nobody is caught out any longer. */
const firstRound = thirdEdition.timer<null, null>('firstRound', {
  phase: 'expiry',
  run: (game) => {
    if (!inFight(game) || runningSkip(game)) recoverAll(game)
    else if (everyone(game).some(({ statuses }) => ID in statuses)) firstRound.set(game, null, ROUND, null)
  },
})

thirdEdition.onCampaign(
  'fightStarted',
  (game) => void (game.book.edition.startsFlatFooted && firstRound.set(game, null, ROUND, null)),
)
