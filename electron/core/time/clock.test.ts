import { expect, test } from 'vitest'
import { HOUR } from '../../../shared/basics'
import { script, srdLibrary } from '../../script/testing'
import { core } from '..'
import { play } from '../engine/engine'
import { Rule } from '../engine/rule'
import { CampaignRulebook } from '../engine/rulebook'

test('at one instant: expiries, then saves, then a rest’s benefits, then daily resets', () => {
  const seen: string[] = []
  const watcher = new Rule({ id: 'watcher', name: 'Watcher', about: '', always: true })
  const timers = (['save', 'expiry'] as const).map((phase) =>
    watcher.timer(phase, { phase, run: () => void seen.push(phase) }),
  )
  watcher.onCreature('added', (game, creature) => timers.forEach((timer) => timer.set(game, creature, 8 * HOUR, null)))
  watcher.onCreature('rested', () => void seen.push('rest'))
  watcher.onCampaign('midnight', () => void seen.push('reset'))

  const { state } = script('wait 8h').world
  play(
    state,
    [
      { type: 'creature.create', kind: 'pc', name: 'Jim', stats: { hp: 9 } },
      { type: 'rest', kind: 'long' },
    ],
    {
      dice: () => 1,
      library: srdLibrary,
      rulebook: (setup) => new CampaignRulebook(setup, [core, watcher], []),
      events: () => [],
    },
  )
  expect(seen).toEqual(['expiry', 'save', 'rest', 'reset'])
})
