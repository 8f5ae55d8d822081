// An attack that is no feature of a stat block, given by its numbers.
import type { Activity } from '../../../shared/activity'
import { refuseIfStruckOut } from './features'
import { statBlocks } from './rule'
import { useActivity } from './running/steps'

statBlocks.command('attack', (game, command) => {
  const { name, bonus, ranged, weapon, damage, edge, qualities } = command
  const attacker = game.creature(command.attacker)
  refuseIfStruckOut(attacker, command, game)
  const activity: Activity = {
    attack: { bonus, mode: ranged ? 'ranged' : 'melee', spell: !weapon },
    results: damage.map(({ dice, damageType }) => ({ kind: 'damage', on: 'hit', dice, damageType })),
  }
  const use = { user: attacker.id, name, title: `${attacker.name}’s ${name}`, key: name, activity, edge, qualities }
  useActivity(
    game,
    use,
    game.creatures(command.targets).map(({ id }) => ({ creature: id })),
  )
})
