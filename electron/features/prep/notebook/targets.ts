// All that a link can lead to, by name and by id.
import { oncePer } from '../../../../shared/collections'
import { kindIn, linkKey, linkName, LINK_KINDS, withoutKind, type LinkKind } from '../../../../shared/noteLinks'
import type { StatBlock } from '../../../../shared/statblock'
import type { LinkTarget } from '../../../../shared/views/notes'
import type { Library, Spell, World } from '../../../core/engine/game'
import { readDraft } from '../../../core/engine/readDraft'
import { displayState } from '../../display/display'
import { prepared } from '../prep'
import { allPages, namesOfPages, pathOf, type PageNames, type Ref } from './notebook'

/** `names` are all that it answers to, the one to prefer first. */
export type Target = LinkTarget & { names: string[] }

export const refOf = ({ kind, id }: LinkTarget): Ref => `${kind}:${id}`

const target = (kind: LinkKind, id: string, title: string, ...names: string[]): Target => ({
  kind,
  id,
  title,
  names: [title, ...names],
})

/** Where several have one name, the first wins, and any title wins over an alias. */
function indexOf(all: Target[]) {
  const byName = new Map<string, Target>()
  const last = all.toReversed()
  for (const one of last) for (const name of one.names.slice(1)) byName.set(linkKey(name), one)
  for (const one of last) byName.set(linkKey(one.title), one)
  return { all, byName, byId: new Map(all.map((one) => [one.id, one])) }
}
type Index = ReturnType<typeof indexOf>

const monsterIndex = oncePer((monsters: readonly StatBlock[]) =>
  oncePer(({ id: edition }: World['book']['edition']) =>
    indexOf(
      monsters
        .toSorted((a, b) => Number(b.edition === edition) - Number(a.edition === edition))
        .map(({ id, name }) => target('monster', id, name)),
    ),
  ),
)
const spellIndex = oncePer((spells: readonly Spell[]) =>
  indexOf(spells.map(({ name }) => target('spell', name.toLowerCase(), name))),
)

const pageTargets = (pages: PageNames[]): Target[] =>
  pages
    .toSorted((a, b) => a.folder.length - b.folder.length)
    .map((page) => {
      const paths = [page.title, ...page.aliases].map((title) => pathOf({ ...page, title }))
      return target('page', page.id, page.title, ...paths, ...page.aliases)
    })

const pageIndex = oncePer((pages: PageNames[]) => indexOf(pageTargets(pages)))

/** What the campaign holds besides its pages. */
export const OTHER_TARGETS = {
  encounter: (world: World) =>
    Object.values(readDraft(prepared.of(world).encounters)).map(({ id, name }) => target('encounter', id, name)),
  handout: (world: World) =>
    Object.entries(readDraft(displayState.of(world).handouts)).map(([id, { title }]) => target('handout', id, title)),
  table: (world: World) => [...world.book.tables].map(([id, { name }]) => target('table', id, name)),
}

/** Each kind is indexed when it is first asked for, so make a new one after a change. */
export class Targets {
  private readonly indexes: Partial<Record<LinkKind, Index>> = {}

  constructor(
    readonly world: World,
    private readonly library: Library,
  ) {}

  private build(kind: LinkKind): Index {
    if (kind === 'monster') return monsterIndex(this.library.monsters())(this.world.book.edition)
    if (kind === 'spell') return spellIndex(this.library.spells(this.world.book.edition.id))
    return kind === 'page' ? pageIndex(namesOfPages(allPages(this.world))) : indexOf(OTHER_TARGETS[kind](this.world))
  }

  private index(kind: LinkKind): Index {
    return (this.indexes[kind] ??= this.build(kind))
  }

  all(kind: LinkKind): Target[] {
    return this.index(kind).all
  }

  byRef(ref: Ref | null | undefined): Target | undefined {
    const kind = kindIn(ref ?? '')
    return kind && ref ? this.index(kind).byId.get(ref.slice(kind.length + 1)) : undefined
  }

  /** A page in the `folder` that the link is written in comes first. */
  byName(name: string, folder = ''): Target | undefined {
    const only = kindIn(name)
    const key = linkKey(withoutKind(name))
    const near = folder && !only && this.index('page').byName.get(linkKey(`${folder}/${name}`))
    if (near) return near
    for (const kind of only ? [only] : LINK_KINDS) {
      const found = this.index(kind).byName.get(key)
      if (found) return found
    }
    return undefined
  }

  /** The names that lead to it, plainest first. One of two twins has none. */
  namesFor(wanted: Target, folder = ''): string[] {
    const names = [...wanted.names.slice(0, 2), `${wanted.kind}:${wanted.title}`].map(linkName)
    return names.filter((name) => this.byName(name, folder) === wanted)
  }
}
