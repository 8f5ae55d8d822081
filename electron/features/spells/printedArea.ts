import type { Area } from '../../../shared/activity'
import { areaIn } from '../statblocks/reading/area'
import type { KnownSpell } from './known'

/** One around anything but the caster, as a flaming sphere's is, cannot be placed. */
export function printedArea({ text, range, aim }: KnownSpell): Area | undefined {
  const upToSave = text.slice(0, text.search(/saving throw/) + 1)
  const area = areaIn(aim?.Area ? `${aim.Area} around a point` : upToSave)
  return area?.shape === 'emanation' && !/^self/i.test(range) ? undefined : area
}
