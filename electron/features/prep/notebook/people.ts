// A person is a page and no creature, so has no hit points and is in no fight.
import { capital } from '../../../../shared/words'
import type { People } from '../../../core/engine/contributions'
import type { Game, World } from '../../../core/engine/game'
import { changed } from '../prep'
import { FANTASY_PEOPLE } from './fantasy'
import { allPages, notebook, openInPlay } from './notebook'
import { addPages } from './pages'

export const peopleOf = (world: World): People => world.book.contributions('people')[0]?.[1] ?? FANTASY_PEOPLE

const rollOn = (game: Game, rows: string[]) => rows[game.deps.dice(rows.length) - 1] ?? ''

/** Two people of one first name confuse a table, so those in use are passed over while there are others. */
function rollName(game: Game, { firstNames, lastNames }: People): string {
  const used = new Set(Object.values(allPages(game)).map(({ title }) => title.split(' ')[0]))
  const unused = firstNames.filter((name) => !used.has(name))
  return `${rollOn(game, unused.length > 0 ? unused : firstNames)} ${rollOn(game, lastNames)}`
}

notebook.command('person.create', (game, { page = game.newId('n'), role }) => {
  const people = peopleOf(game)
  const title = rollName(game, people)
  const text = [
    `${capital(role || rollOn(game, people.roles))}.`,
    '',
    `- **Manner:** ${rollOn(game, people.manners)}`,
    `- **Wants:** ${rollOn(game, people.wants)}`,
    '',
  ].join('\n')
  changed.emit(game, null, `the pages: “${title}” was added`)
  addPages(game, [[page, { title, folder: 'People', aliases: [], person: true, text }]])
  openInPlay(game, page)
})

notebook.verb({
  words: ['person'],
  usage: 'person innkeeper',
  help: 'Makes a page for someone with a rolled name and manner.',
  suggest: (world) => peopleOf(world).roles,
  parse: (line) => ({ type: 'person.create', role: line.rest() || undefined }),
})
