import type { BlockChoice } from '../../../shared/views/prep'
import { MUTATIONS, TYPE_BY_D10 } from './tables'

/** Every mutation that a stat block can come with, once for each damage type that it can have. */
export const blockChoices = (): BlockChoice[] =>
  [...MUTATIONS.values()].flatMap(({ key, name, needs }) =>
    (needs && needs !== 'cantrip' ? TYPE_BY_D10 : [undefined]).map((choice) => ({
      name,
      saved: { mutation: key, choice },
    })),
  )
