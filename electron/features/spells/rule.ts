import type { Id } from '../../../shared/basics'
import type { StatBlock, Stats } from '../../../shared/statblock'
import type { Creature } from '../../core/engine/state'
import type { ShapeRule } from './plan'
import { Rule } from '../../core/engine/rule'

export const spells = new Rule({ id: 'spells', name: 'Spells', about: '', always: true })

/** What a creature was before it changed shape. */
export interface TrueForm {
  /** The tag that it lasts with. */
  status: Id
  rule: ShapeRule
  stats: Stats
  block?: StatBlock
  overrides: Creature['overrides']
  hp: number
}

export const spellData = spells.data<{ trueForm?: TrueForm; vanished?: true }>(() => ({}))
