import type { Id } from '../../../shared/basics'
import type { Game } from '../../core/engine/game'
import type { Creature } from '../../core/engine/state'
import { nameOf } from './harm'
import { injuries, REF, type Injury } from './rule'

export const SHOWN = { topic: 'Injuries', ref: REF }

type Named = { name: string }
const both = <Data>(text: (data: Data, names: { who: string }) => string) => ({ gm: text, players: text })

export const suffered = injuries.event<Named & { forGood: boolean }>('suffered', {
  ...both<Named>(({ name }, { who }) => `${who} suffered an injury: ${name}`),
  ...SHOWN,
  lasting: ({ forGood }) => forGood,
  moment: true,
  tone: 'bad',
})

export const worsened = injuries.event<Named & { into: string }>('worsened', {
  ...both<Named & { into: string }>(({ name, into }, { who }) => `${who}’s ${name} became ${into}`),
  ...SHOWN,
  lasting: () => true,
  tone: 'bad',
})

export const recovered = injuries.event<Named>('recovered', {
  ...both<Named>(({ name }, { who }) => `${who} recovered from ${name}`),
  ...SHOWN,
  tone: 'good',
})

export const waived = injuries.event<Named>('waived', {
  gm: ({ name }, { who }) => `${who}’s ${name} was waived`,
})

export const restarted = injuries.event<Named & { injury: Id; until: number }>('restarted', {
  gm: ({ name }, { who }) => `Knocked out: the timer of ${who}’s ${name} restarts`,
  tone: 'warn',
  ref: REF,
})

const detailed = injuries.event<Named & { detail: string }>('detail', {
  gm: ({ name, detail }, { who }) => `${who}’s ${name}: ${detail.replace(/\.$/, '')}`,
  ...SHOWN,
})

export function tellDetail(game: Game, creature: Creature, injury: Injury, detail: string): void {
  detailed.emit(game, creature, { name: nameOf(injury), detail }, { result: injury.id })
}
