import type { CommandOf } from '../../../shared/commands'
import { Rule } from '../../core/engine/rule'

export const element133 = new Rule({
  id: 'element-133',
  name: 'Element 133 table rules',
  about: 'Harder critical hits, four grades of cover, med kits, vehicles and modern skills.',
})

export const REF = 'rule:element-133'

export type Cover = Exclude<CommandOf<'cover.set'>['cover'], 'none'>

export const gear = element133.data<{ cover?: Cover; vehicles: string[]; criticalFrom: number }>(() => ({
  vehicles: [],
  criticalFrom: 20,
}))
