// Our own packs for the setting. A campaign with these rules has their monsters, tables and conditions from the start.
import inhumans from '../../../resources/packs/the-inhumans.json'
import risen from '../../../resources/packs/the-risen-dead.json'
import surface from '../../../resources/packs/the-surface.json'
import kit from '../../../resources/packs/wasteland-kit.json'
import type { Pack } from '../../../shared/homebrew/pack'
import { element133 } from './rule'

// A test holds them to the schema, which spares each launch that work.
const packs = [surface, risen, inhumans, kit] as unknown as Pack[]

element133.contribute({
  monsters: packs.flatMap(({ monsters = [] }) => monsters),
  tables: packs.flatMap(({ tables = [] }) => tables),
  conditions: packs.flatMap(({ conditions = [] }) => conditions),
})
