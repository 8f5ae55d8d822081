import type { EditionId } from '../../../../shared/basics'
import { FIFTH } from './fifth'
import type { Catalog } from './parts'
import { REVISED } from './revised'
import { FIFTH_TARGETS, THIRD_TARGETS, type TargetLimits } from './targets'
import { THIRD } from './third'

/** `texts` are the editions whose books it reads. A later one comes first. */
export const CATALOGS: Record<EditionId, { catalog: Catalog; texts: EditionId[]; targets: TargetLimits }> = {
  '2014': { catalog: FIFTH, texts: ['2014'], targets: FIFTH_TARGETS },
  '2024': { catalog: { ...FIFTH, ...REVISED }, texts: ['2014', '2024'], targets: FIFTH_TARGETS },
  '3.5': { catalog: THIRD, texts: ['3.5'], targets: THIRD_TARGETS },
}
