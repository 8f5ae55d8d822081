// What a creature's statuses and effects bring on each of its turns: damage, healing and repeated saves.
import type { Id } from '../../../shared/basics'
import { capital } from '../../../shared/words'
import { core } from '../engine/core'
import { rollDamage } from '../combat/damage'
import { conditionRef, ofKind, statusesOf } from './effects'
import type { Game } from '../engine/game'
import { heal, isHurt } from '../combat/health'
import { strike } from '../combat/hits'
import { readDraft } from '../engine/readDraft'
import type { Creature, Status, TurnPoint } from '../engine/state'
import type { CreatureHook } from '../engine/rule'
import { endStatus } from './statuses'

const repeatedSave = core.roll<Id>('repeatedSave', {
  stands: (creature, id) => id in creature.statuses,
  run: (game, creature, { passed }, id) => {
    const status = readDraft(creature.statuses[id])
    if (passed) endStatus(game, creature, id)
    else if (status) game.fireCreature('failedAgain', creature, status)
  },
})

export function askToEnd(game: Game, creature: Creature, status: Status, save: NonNullable<Status['save']>): void {
  const { id, name, secret, heldBy } = status
  const { ability, dc, tags: against = [] } = save
  const tags = [name, 'called', ...against, ...(heldBy ? ['magic'] : [])]
  const why = `To end ${capital(name)}`
  repeatedSave.ask(game, creature, { kind: 'save', ability, dc, why, tags, ref: conditionRef(name), secret }, id)
}

function repeatSaves(game: Game, creature: Creature, edge: TurnPoint['edge']): void {
  for (const status of statusesOf(creature, game))
    if (status.save && (status.save.edge ?? 'end') === edge) askToEnd(game, creature, status, status.save)
}

export const repeatSavesAtEnd: CreatureHook<'turnEnd'> = (game, creature) => repeatSaves(game, creature, 'end')

export const applyOngoingEffects: CreatureHook<'turnStart'> = (game, creature) => {
  const { effects } = game.sheet(creature)
  for (const { source, change } of ofKind(effects, 'ongoing')) {
    strike(game, creature, { parts: [rollDamage(game, { dice: change.dice, damageType: change.type })], source })
  }
  for (const { source, change } of ofKind(effects, 'regenerate')) {
    const works = !creature.dead && (creature.hp > 0 || game.book.edition.regeneratesWhenDown)
    if (works && isHurt(creature, game)) heal(game, creature, game.roll(change.dice), { source })
  }
  repeatSaves(game, creature, 'start')
}
