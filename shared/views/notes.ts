import type { LinkKind } from '../noteLinks'

export interface LinkTarget {
  kind: LinkKind
  id: string
  title: string
}
