// 5etools keeps lairs and templates apart from its creatures, and Open5e's database their actions and traits.
import { at, data, list, str, type Data } from '../data'
import type { Parts } from '../draft'

export const referenceTo = (entity: unknown): string =>
  `${str(at(entity, 'name'))}|${str(at(entity, 'source'))}`.toLowerCase()

export function partsIn(root: unknown): Parts {
  const parts: Parts = new Map()
  function add(key: string, part: Data): void {
    if (!parts.get(key)?.push(part)) parts.set(key, [part])
  }
  for (const kind of ['legendaryGroup', 'monsterTemplate'])
    for (const part of list(at(root, kind))) add(`${kind} ${referenceTo(part)}`, data(part))
  for (const { model, fields } of list(root).map(data))
    if (/^api_v2\.creature(?:action|trait)$/.test(str(model)))
      add(`${str(model)} ${str(at(fields, 'parent'))}`, data(fields))
  return parts
}
