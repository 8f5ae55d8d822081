// A link is written as a name and kept as an id. Renaming changes no note: each is read with the names of today.
import type { NoteSubject } from '../../../../shared/commands/prep'
import { linkKey, linksIn, linkText, replaceLinks, withoutKind, wordsOf } from '../../../../shared/noteLinks'
import type { Game } from '../../../core/engine/game'
import { readDraft } from '../../../core/engine/readDraft'
import { notebook, noteKey, written } from './notebook'
import { OTHER_TARGETS, refOf, Targets, type Target } from './targets'

const answersTo = ({ names }: Target, name: string) => names.some((one) => linkKey(one) === linkKey(withoutKind(name)))

const isQuoted = (text: string, at: number) => /^\s*>/.test(text.slice(text.lastIndexOf('\n', at) + 1, at))

/** The links of one note, whose saved text is `saved`. */
export class NoteLinks {
  private readonly key: string
  private readonly folder: string
  private renamed: Map<string, Target> | undefined

  constructor(
    private readonly targets: Targets,
    private readonly subject: NoteSubject,
    private readonly saved: string,
  ) {
    this.key = noteKey(subject)
    this.folder = subject.on === 'page' ? (readDraft(written.of(targets.world).pages[subject.page])?.folder ?? '') : ''
  }

  private kept(name: string): Target | undefined {
    return this.targets.byRef(written.of(this.targets.world).links[linkKey(name)]?.[this.key])
  }

  /** Where a link in the saved text leads. */
  savedTarget(name: string): Target | undefined {
    return this.kept(name) ?? this.targets.byName(name, this.folder)
  }

  private nameToday(name: string): string {
    const kept = this.kept(name)
    if (!kept || answersTo(kept, name)) return name
    // Another link in this note may have the new name, for something else.
    const isFree = (one: string) => (this.kept(one) ?? kept) === kept
    return this.targets.namesFor(kept, this.folder).find(isFree) ?? name
  }

  /** What players may hear keeps its words, so that renaming a page gives nothing away. */
  get text(): string {
    return replaceLinks(this.saved, (link) => {
      const name = this.nameToday(link.name)
      if (name === link.name) return undefined
      const isHeard = this.subject.on === 'recap' || isQuoted(this.saved, link.from)
      const before = this.saved.slice(link.from, link.to)
      if (isHeard && !link.label) return linkText({ ...link, name, label: wordsOf(link) })
      return before.replace(link.name, () => name)
    })
  }

  /** Where a link in `text`, or in what the GM has since made of it, leads. */
  target(name: string): Target | undefined {
    this.renamed ??= new Map(
      linksIn(this.saved).flatMap((link) => {
        const kept = this.kept(link.name)
        return kept ? [[linkKey(this.nameToday(link.name)), kept] as const] : []
      }),
    )
    return this.renamed.get(linkKey(name)) ?? this.targets.byName(name, this.folder) ?? this.kept(name)
  }

  /** Notes what each link leads to, in the text that takes the saved one's place. */
  keep(game: Game, text: string): void {
    const refs = new Map(
      linksIn(text).map(({ name }) => {
        const found = this.target(name)
        return [linkKey(name), found ? refOf(found) : null]
      }),
    )
    for (const key of linksIn(this.saved).map(({ name }) => linkKey(name))) {
      if (refs.has(key)) continue
      const { links } = written.edit(game)
      delete links[key]?.[this.key]
      if (Object.keys(links[key] ?? {}).length === 0) delete links[key]
    }
    for (const [key, ref] of refs) {
      const { links } = written.edit(game)
      links[key] ??= {}
      links[key][this.key] = ref
    }
  }
}

export const targetsOf = (game: Game): Targets => new Targets(game, game.deps.library)

/** Links that were waiting for one of these names, or have lost what they led to, now lead here. */
export function adoptLinks(game: Game, arrivals: Target[], targets = targetsOf(game)): void {
  const links = readDraft(written.of(game).links)
  for (const one of arrivals) {
    const ref = refOf(one)
    for (const key of [...one.names, `${one.kind}:${one.title}`].map(linkKey)) {
      for (const [note, kept] of Object.entries(links[key] ?? {})) {
        if (kept !== ref && !targets.byRef(kept)) written.edit(game).links[key]![note] = ref
      }
    }
  }
}

export function adoptOtherLinks(game: Game): void {
  if (!(notebook.id in game.state.records)) return
  adoptLinks(
    game,
    Object.values(OTHER_TARGETS).flatMap((all) => all(game)),
  )
}
