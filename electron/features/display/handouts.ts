import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import { plural } from '../../../shared/words'
import type { Game, World } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import { readDraft } from '../../core/engine/readDraft'
import { display, displayState } from './display'
import { openPage } from './pages'
import { setScene } from './scenes'

const shown = display.event<{ title: string }>('handout', {
  gm: ({ title }) => `The party was shown “${title}”`,
  players: ({ title }) => `“${title}” came to light`,
  topic: 'Handouts',
  story: () => true,
})

const handoutOf = (world: World, id: Id) =>
  displayState.of(world).handouts[id] ?? refuse('That handout no longer exists.')

function noteOpenPage(game: Game): void {
  const all = displayState.edit(game)
  const page = openPage(game)?.page
  if (!all.handout || !page) return
  const { [all.handout]: seen = [], ...others } = readDraft(all.pagesShown) ?? {}
  all.pagesShown = { ...others, [all.handout]: [...new Set([...seen, page])] }
}

function show(game: Game, id: Id): void {
  shown.emit(game, null, { title: handoutOf(game, id).title })
  displayState.edit(game).handout = id
  delete displayState.edit(game).page
  delete displayState.edit(game).passage
  setScene(game, 'handout')
  noteOpenPage(game)
}

display.command('handout.save', (game, { handout, title, text, image, show: atOnce }) => {
  if (handout) handoutOf(game, handout)
  if (!text.trim() && !image) refuse('A handout needs some text or a picture.')
  const id = handout ?? game.newId('h')
  displayState.edit(game).handouts[id] = { title, text, ...(image && { image }) }
  // Players have not seen what it says now.
  delete displayState.edit(game).pagesShown?.[id]
  if (atOnce) show(game, id)
  else noteOpenPage(game)
})

display.command('handout.show', (game, { handout }) => show(game, handout))

const passageShown = display.event('passage', { gm: () => 'The party was shown a passage' })

display.command('passage.show', (game, { text, image }) => {
  if (!text.trim() && !image) refuse('That passage has nothing to show.')
  passageShown.emit(game, null, null)
  const all = displayState.edit(game)
  all.passage = { title: '', text, ...(image && { image }) }
  all.handout = null
  delete all.page
  setScene(game, 'handout')
})

const pageShown = (world: World) => openPage(world) ?? refuse('No handout is being shown.')

display.command('handout.turn', (game, { page }) => {
  const { pages } = pageShown(game)
  if (page > pages) refuse(`The handout has ${plural(pages, 'page')}.`)
  displayState.edit(game).page = page
  noteOpenPage(game)
})

display.command('handout.remove', (game, { handout }) => {
  handoutOf(game, handout)
  const all = displayState.edit(game)
  delete all.handouts[handout]
  delete all.pagesShown?.[handout]
  if (all.handout !== handout) return
  all.handout = null
  if (all.scene === 'handout') setScene(game, 'follow')
})

display.verb({
  words: ['handout'],
  usage: 'handout map',
  help: 'Shows the players a handout, by its title',
  suggest: (world) => Object.values(displayState.of(world).handouts).map(({ title }) => title),
  parse(line) {
    const said = line.rest() || line.lacks('the handout’s title')
    const all = Object.entries(displayState.of(line.world).handouts)
    const exact = all.filter(([, { title }]) => nameKey(title) === nameKey(said))
    const [first, second] = exact.length ? exact : all.filter(([, { title }]) => nameKey(title).includes(nameKey(said)))
    if (!first) refuse(`There is no handout called “${said}”.`)
    if (second) refuse(`“${said}” could be ${first[1].title} or ${second[1].title}.`)
    return { type: 'handout.show', handout: first[0] }
  },
})

display.verb({
  words: ['page'],
  usage: 'page 2',
  help: 'Turns the handout that players see to its next page, or to the one that you name',
  parse: (line) => ({ type: 'handout.turn', page: line.number() ?? pageShown(line.world).page + 1 }),
})
