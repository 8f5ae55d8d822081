import { LIMITS, type Id } from '../../../../shared/basics'
import { isSameJson } from '../../../../shared/collections'
import { NOTE_LIMITS, type Page } from '../../../../shared/commands/pages'
import { linkKey } from '../../../../shared/noteLinks'
import { refuse } from '../../../../shared/refusal'
import { plural } from '../../../../shared/words'
import type { Game, World } from '../../../core/engine/game'
import { nameKey } from '../../../core/engine/line'
import { changed } from '../prep'
import { adoptLinks, NoteLinks, targetsOf } from './links'
import { allPages, editPage, notebook, openInPlay, pageOf, pathOf, written } from './notebook'

const placeOf = (page: Pick<Page, 'folder' | 'title'>) => linkKey(pathOf(page))
const pagesByPlace = (world: World) => new Map(Object.values(allPages(world)).map((page) => [placeOf(page), page]))

/** Its own title, or the first with a number that its folder does not have. */
function freeTitle(page: Page, taken: Map<string, Page>): string {
  let { title } = page
  for (let number = 2; taken.has(placeOf({ ...page, title })); number++)
    title = `${page.title.slice(0, LIMITS.name - 5)} ${number}`
  return title
}

/** All are in place before any is linked, so that they can link to each other. */
export function addPages(game: Game, added: [Id, Page][]): void {
  const taken = pagesByPlace(game)
  if (taken.size + added.length > NOTE_LIMITS.pages)
    refuse(`A campaign holds at most ${NOTE_LIMITS.pages.toLocaleString('en')} pages.`)
  for (const [id, given] of added) {
    if (written.of(game).pages[id]) refuse('That page has been made already.')
    const page = { ...given, title: freeTitle(given, taken) }
    taken.set(placeOf(page), page)
    written.edit(game).pages[id] = page
  }
  const targets = targetsOf(game)
  const arrivals = added.flatMap(([id]) => targets.byRef(`page:${id}`) ?? [])
  adoptLinks(game, arrivals, targets)
  for (const [page, { text }] of added) new NoteLinks(targets, { on: 'page', page }, '').keep(game, text)
}

notebook.command('page.create', (game, { page, title, folder = '', aliases = [], person = false, text = '' }) => {
  changed.emit(game, null, `the pages: “${title}” was added`)
  addPages(game, [[page, { title, folder, aliases, person, text }]])
})

notebook.command('page.import', (game, { pages }) => {
  const targets = targetsOf(game)
  const read = Object.entries(allPages(game)).map(([page, { folder, title, text }]) => ({
    folder,
    title,
    texts: [text, new NoteLinks(targets, { on: 'page', page }, text).text],
  }))
  const known = new Map(read.map((one) => [placeOf(one), one.texts]))
  const fresh = pages.filter((page) => !known.get(placeOf(page))?.includes(page.text))
  if (fresh.length === 0) refuse('The campaign has all of those pages already.')
  changed.emit(game, null, `the pages: ${plural(fresh.length, 'page')} imported`)
  addPages(
    game,
    fresh.map((page) => [game.newId('n'), page]),
  )
})

notebook.command('page.edit', (game, { page: id, title, folder, aliases, person }) => {
  const old = pageOf(game, id)
  const next = {
    title: title ?? old.title,
    folder: folder ?? old.folder,
    aliases: aliases ?? old.aliases,
    person: person ?? old.person,
  }
  if (isSameJson({ ...old, ...next }, old)) return
  if (placeOf(next) !== placeOf(old) && pagesByPlace(game).has(placeOf(next)))
    refuse(`There is a page called “${next.title}” ${next.folder ? `in ${next.folder} ` : ''}already.`)
  changed.emit(game, null, `the page “${old.title}”`)
  Object.assign(editPage(game, id), next)
  const targets = targetsOf(game)
  adoptLinks(game, [targets.byRef(`page:${id}`)!], targets)
})

notebook.command('page.remove', (game, { page }) => {
  const { title, text } = pageOf(game, page)
  changed.emit(game, null, `the pages: “${title}” was deleted`)
  new NoteLinks(targetsOf(game), { on: 'page', page }, text).keep(game, '')
  delete written.edit(game).pages[page]
})

notebook.command('page.open', (game, { page }) => {
  changed.emit(game, null, `the open page: “${pageOf(game, page).title}”`)
  openInPlay(game, page)
})

notebook.verb({
  words: ['open'],
  usage: 'open cellar',
  help: 'Brings up one of your pages in Play, by its title.',
  suggest: (world) => Object.values(allPages(world)).map(({ title }) => title),
  parse(line) {
    const said = line.rest() || line.lacks('the page’s title')
    const all = Object.entries(allPages(line.world))
    const exact = all.filter(([, page]) =>
      [page.title, pathOf(page), ...page.aliases].some((name) => nameKey(name) === nameKey(said)),
    )
    const [first, second] = exact.length ? exact : all.filter(([, { title }]) => nameKey(title).includes(nameKey(said)))
    if (!first) refuse(`There is no page called “${said}”.`)
    if (second) refuse(`“${said}” could be ${pathOf(first[1])} or ${pathOf(second[1])}.`)
    return { type: 'page.open', page: first[0] }
  },
})
