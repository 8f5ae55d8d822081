import type { Action, Field, Panel } from '../../../shared/views/panel'
import { listed } from '../../../shared/words'
import { atTable, idsOf, isCharacter, isPresent, party } from '../../core/creatures/roster'
import type { World } from '../../core/engine/game'
import { lastRound, unitName } from './drinking'
import { drinker, isImmune, isSober } from './rule'
import { drinkFields, HEAD, outlookOf, stateOf, tally, toneOf } from './wording'

export function boardOf(world: World): Panel {
  const last = lastRound(world)
  const drinkers = atTable(world).filter((one) => isPresent(one) && (isCharacter(one) || !isSober(one)))
  const items = drinkers.map((one) => ({
    title: `${one.name}: ${stateOf(one).toLowerCase()}`,
    text: isImmune(one, world) ? 'Immune.' : `Points ${tally(one, world)}. ${outlookOf(one, world)}`,
    tone: toneOf(drinker.of(one).stage),
  }))
  const who: Field = {
    name: 'creatures',
    label: 'For',
    input: 'creatures',
    value: last?.creatures ?? idsOf(party(world)),
  }
  const actions: Action[] = [
    {
      label: 'Serve a round…',
      command: { type: 'drink' },
      fields: [...drinkFields(world), who],
      forecast: true,
      primary: !last,
    },
  ]
  if (last) {
    const names = listed(last.creatures.flatMap((id) => world.state.creatures[id]?.name ?? []))
    const hint = `${(last.units ?? 1) > 1 ? `${last.units} × ` : ''}${unitName(last)} for ${names}`
    actions.push({ label: 'Same again', hint, command: { type: 'drink.again' }, key: 'd', primary: true })
  }
  return {
    ...HEAD,
    title: 'Round of drinks',
    quiet: drinkers.every(isSober),
    parts: [
      { part: 'actions', actions },
      ...(actions[1]?.hint ? [{ part: 'text' as const, text: `Last round: ${actions[1].hint}.` }] : []),
      { part: 'list', items },
    ],
  }
}
