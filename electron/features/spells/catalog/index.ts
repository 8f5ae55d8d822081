import type { EditionId } from '../../../../shared/basics'
import { FIFTH } from './fifth'
import type { Catalog } from './parts'
import { REVISED, REWRITTEN } from './revised'
import { THIRD } from './third'

const unchanged = Object.fromEntries(Object.entries(FIFTH).filter(([name]) => !REWRITTEN.includes(name)))

/** `texts` are the editions whose books it reads. A later one comes first. */
export const CATALOGS: Record<EditionId, { catalog: Catalog; texts: EditionId[] }> = {
  '2014': { catalog: FIFTH, texts: ['2014'] },
  '2024': { catalog: { ...unchanged, ...REVISED }, texts: ['2014', '2024'] },
  '3.5': { catalog: THIRD, texts: ['3.5'] },
}
