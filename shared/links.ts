/** Something that others link to, such as a stat block's feature or a track's mover. */
export interface Linked {
  id?: string
  name: string
}

/** Its first name serves as its id, so files that people write need none. */
export const linkTo = ({ id, name }: Linked): string => id ?? name

/** Links to it hold. */
export function renameLinked(linked: Linked, name: string): void {
  linked.id = linkTo(linked)
  linked.name = name
}

/** For one that is new in an editor, whose name may be one that another had first. */
export const withNewId = <One extends Linked>(linked: One): One => ({ ...linked, id: crypto.randomUUID().slice(0, 8) })
