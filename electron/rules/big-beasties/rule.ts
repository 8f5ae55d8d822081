import type { Id } from '../../../shared/basics'
import type { PoolShape } from '../../../shared/commands/rules/big-beasties'
import { Rule } from '../../core/engine/rule'
import type { Creature } from '../../core/engine/state'

export const bigBeasties = new Rule({
  id: 'big-beasties',
  name: 'Big Beasties',
  about: 'A big monster’s hit points are split among its parts, and each part can be broken.',
})

export const REF = 'rule:big-beasties'

/** `size` is its share of the base hit points; `maxHp` is that after any change to the creature's maximum. */
export interface Pool extends PoolShape {
  id: Id
  hp: number
  maxHp: number
  broken: boolean
  /** What its maximum has got back since the last hit or healing. A cut that returns takes this first. */
  regained?: number
}

export interface Body {
  /** None, or at least two. */
  pools: Pool[]
  /** The GM has shaped or merged them, so they no longer follow its size and CR. */
  own: boolean
}

export const body = bigBeasties.data<Body>(() => ({ pools: [], own: false }))

export const isPooled = (creature: Creature): boolean => body.of(creature).pools.length > 0
