import type { Id } from '../../../shared/basics'
import { Rule } from '../../core/engine/rule'

export const mutations = new Rule({
  id: 'mutations',
  name: 'Mutations',
  about: 'A radiation save that lands exactly on the DC risks one of forty mutations.',
})

export const REF = 'rule:mutations'

export interface Gained {
  /** Also the secret that keeps it from players. */
  id: Id
  /** Its row's key. */
  mutation: string
  /** Its damage type or its cantrip. */
  choice?: string
  /** Uses since the last long rest. */
  used?: number
}

interface Mutant {
  gained: Gained[]
  inSunlight?: boolean
  /** Whether it wears armor, once the GM has said. */
  armored?: boolean
  inAura?: Id[]
}

export const record = mutations.data<Mutant>(() => ({ gained: [] }))
