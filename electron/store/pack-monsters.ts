// A pack holds copies of monsters, which follow the bestiary's when the GM corrects those.
import { isDeepStrictEqual } from 'node:util'
import { jsonCopy } from '../../shared/collections'
import type { StatBlock } from '../../shared/statblock'

/** The rest of a pack is for its reader to check. */
export interface StoredPack {
  id: string
  pack?: { monsters?: StatBlock[] }
}

export interface Correction {
  old: StatBlock
  corrected: StatBlock
}

/** A portrait does not travel in a pack, and a pack's monster may have another id in the bestiary. */
const inPack = (block: StatBlock, id: string) => jsonCopy({ ...block, id, portrait: undefined })

/** Someone else's pack may use the id for another monster, so the id alone is not enough. */
const isCopyOf = (copy: StatBlock, block: StatBlock) =>
  block.id.startsWith(copy.id) && isDeepStrictEqual(inPack(copy, copy.id), inPack(block, copy.id))

/** The packs that hold a corrected monster, as they should now be. */
export function correctedPacks(packs: readonly StoredPack[], corrections: Correction[]): StoredPack[] {
  return packs.flatMap((kept) => {
    const copies = kept.pack?.monsters ?? []
    const monsters = copies.map((copy) => {
      const correction = corrections.find(({ old }) => isCopyOf(copy, old))
      return correction ? inPack(correction.corrected, copy.id) : copy
    })
    return isDeepStrictEqual(monsters, copies) ? [] : { ...kept, pack: { ...kept.pack, monsters } }
  })
}
