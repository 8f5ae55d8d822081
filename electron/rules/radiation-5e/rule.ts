import type { Ability, Id } from '../../../shared/basics'
import type { Intensity } from '../../../shared/commands/rules/radiation-5e'
import { Rule } from '../../core/engine/rule'

export const radiation5e = new Rule({
  id: 'radiation-5e',
  name: 'Radiation (5e)',
  about: 'Six intensities that cut the hit point maximum, with zones and repeat saves by the clock.',
  slot: 'radiation model',
})

export const REF = 'rule:radiation-5e'

export const isNecrotic = radiation5e.switch('necrotic', 'Radiation deals necrotic damage, not poison', 'element-133')
export const zonesRepeat = radiation5e.switch('zones-repeat', 'Staying in a zone exposes again each interval', true)
export const lacksMagic = radiation5e.switch('treatment', 'Cures are basic and advanced treatment', 'element-133')

export interface Ionization {
  level: Intensity
  cut: number
  /** Names this bout, from the first failed save to its end. Each bout is a secret of its own. */
  secret: string
}

export interface Drain {
  id: Id
  ability: Ability
  secret: string
  /** The hit that brought it, and the hit points that a lower maximum took, for taking it back. */
  cause?: number
  capped: number
}

export const record = radiation5e.data<{ ionized?: Ionization; drains: Drain[] }>(() => ({ drains: [] }))
