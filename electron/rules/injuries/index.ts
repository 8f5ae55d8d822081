import page from '../../../docs/rules/injuries.md?raw'
import { pageEntry } from '../page'
import './commands'
import { effectsOf, injuriesOf, nameOf } from './harm'
import { MADNESS_TABLES } from './madness'
import { badgesOf, boardOf, deedsOf, panelOf } from './panel'
import { injuries, REF } from './rule'
import { limitConcentration } from './saves'
import { withdrawFallRolls } from './severity'
import './verbs'
import { keepQuiet, unmakeInjuries } from './course'

export { injuries }

injuries.contribute({
  effects: effectsOf,
  badges: badgesOf,
  panel: panelOf,
  actions: deedsOf,
  board: boardOf,
  secrets: (creature) =>
    injuriesOf(creature).flatMap((one) => (one.secret ? [{ secret: one.secret, label: nameOf(one) }] : [])),
  facts: (creature, world) =>
    creature ? { injuries: world.book.applies(injuries.id, creature) ? injuriesOf(creature).map(nameOf) : [] } : {},
  tables: MADNESS_TABLES,
  reference: [pageEntry(REF, page)],
})

injuries.onCreature('sheetChanged', keepQuiet, limitConcentration)
injuries.onCreature('takenBack', unmakeInjuries, withdrawFallRolls)
