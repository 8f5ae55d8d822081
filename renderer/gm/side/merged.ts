import type { Id } from '../../../shared/basics'
import type { GmView } from '../../../shared/views/gm'

/** What befalls several creatures at one moment is one line. */
export function merged(coming: GmView['coming'], nameOf: (id: Id) => string) {
  const lines = new Map<string, { at: number; inRounds?: boolean; names: string[]; text: string }>()
  for (const { at, inRounds, creature, text } of coming) {
    const name = creature ? nameOf(creature) : ''
    const line = lines.get(`${at} ${text}`) ?? { at, inRounds, names: [], text }
    if (name && !line.names.includes(name)) line.names.push(name)
    lines.set(`${at} ${text}`, line)
  }
  return [...lines.values()]
}
