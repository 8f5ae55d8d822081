import type { Id } from '../../../shared/basics'
import { refuse } from '../../../shared/refusal'
import type { Game, World } from '../game'
import { packed } from '../line'
import { display, showing } from './display'
import { setScene } from './scenes'

const shown = display.event<{ title: string }>('handout', {
  gm: ({ title }) => `The party was shown “${title}”`,
  players: ({ title }) => `“${title}” came to light`,
  topic: 'Handouts',
  story: true,
})

const handoutOf = (world: World, id: Id) => showing.of(world).handouts[id] ?? refuse('That handout no longer exists.')

function show(game: Game, id: Id): void {
  shown.emit(game, null, { title: handoutOf(game, id).title })
  showing.edit(game).handout = id
  setScene(game, 'handout')
}

display.command('handout.save', (game, { handout, title, text, image, show: atOnce }) => {
  if (handout) handoutOf(game, handout)
  if (!text.trim() && !image) refuse('A handout needs some text or a picture.')
  const id = handout ?? game.newId('h')
  showing.edit(game).handouts[id] = { title, text, ...(image && { image }) }
  if (atOnce) show(game, id)
})

display.command('handout.show', (game, { handout }) => show(game, handout))

display.command('handout.remove', (game, { handout }) => {
  handoutOf(game, handout)
  const all = showing.edit(game)
  delete all.handouts[handout]
  if (all.handout !== handout) return
  all.handout = null
  if (all.scene === 'handout') setScene(game, 'follow')
})

display.verb({
  words: ['handout'],
  usage: 'handout map',
  help: 'Shows the players a handout, by its title',
  suggest: (world) => Object.values(showing.of(world).handouts).map(({ title }) => title),
  parse(line) {
    const said = line.rest() || line.lacks('the handout’s title')
    const all = Object.entries(showing.of(line.world).handouts)
    const exact = all.filter(([, { title }]) => packed(title) === packed(said))
    const [first, second] = exact.length ? exact : all.filter(([, { title }]) => packed(title).includes(packed(said)))
    if (!first) refuse(`There is no handout called “${said}”.`)
    if (second) refuse(`“${said}” could be ${first[1].title} or ${second[1].title}.`)
    return { type: 'handout.show', handout: first[0] }
  },
})
