// The spells that a campaign can cast: its edition's books, the catalog, and the GM's own.
import type { EditionId } from '../../../shared/basics'
import { oncePer } from '../../../shared/collections'
import type { OwnSpell } from '../../../shared/commands/spells'
import { durationText } from '../../../shared/words'
import type { Library, Spell, World } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import type { Setup } from '../../core/engine/state'
import { CATALOGS } from './catalog'
import { tag, withResults } from './catalog/parts'
import type { Casting, Entry, Plan } from './plan'
import { readFifth } from './reading/fifth'
import { readThird } from './reading/third'

export type KnownSpell = Spell &
  Omit<Entry, 'header'> & {
    /** The catalog has it, so its text is not read. */
    isPlanned?: boolean
  }

const READERS: Record<EditionId, typeof readFifth> = { '2014': readFifth, '2024': readFifth, '3.5': readThird }

export const blankSpell = (name: string): Spell => ({
  name,
  level: 0,
  school: '',
  castingTime: '',
  range: '',
  components: '',
  duration: 'Instantaneous',
  concentration: false,
  ritual: false,
  classes: [],
  text: '',
})

const editionOfSpell = (spell: Spell): EditionId => spell.edition ?? '2014'

/** A lasting spell that leaves nothing that the app knows still shows on its targets, and runs out. */
function withMarker(plan: Plan, casting: Casting): Plan {
  const { attack, save, results } = plan.activity
  const isBare = !attack && !plan.waits && !plan.again && results.every(({ kind }) => kind === 'manual')
  if (!isBare || casting.seconds === undefined) return plan
  const marker = tag(casting, [], { on: save ? 'failure' : 'use' })
  return { ...plan, self: !save, activity: { ...plan.activity, results: [...results, marker] } }
}

const fromText = (spell: Spell): KnownSpell => ({
  ...spell,
  plan: (casting) => withMarker(READERS[editionOfSpell(spell)](spell, casting), casting),
})

export function fromOwn({ name, level, seconds, concentration = false, text, changes }: OwnSpell): KnownSpell {
  const duration = seconds ? durationText(seconds) : 'Instantaneous'
  const spell = { ...blankSpell(name), level, duration, concentration, text }
  const isThird = /\dd\d+ points of/.test(text)
  const [save] = /(?:Fortitude|Reflex|Will) (?:half|negates)/.exec(text) ?? []

  function plan(given: Casting): Plan {
    const casting = { ...given, seconds }
    const read =
      isThird || save ? readThird({ ...spell, save, duration: 'Instantaneous' }, casting) : readFifth(spell, casting)
    if (changes.length === 0) return { ...withMarker(read, casting), seconds }
    const { activity } = read
    const unsaved = activity.attack ? 'hit' : 'use'
    const lasting = tag(casting, changes, { on: activity.save ? 'failure' : unsaved })
    return { ...withResults(read, lasting), seconds, self: !activity.attack && !activity.save }
  }
  return { ...spell, plan }
}

type SpellSetup = Pick<Setup, 'edition' | 'homebrew'>

function gather(setup: SpellSetup, library: readonly Spell[]): Map<string, KnownSpell> {
  const { catalog, texts } = CATALOGS[setup.edition]
  const known = new Map<string, KnownSpell>()
  for (const edition of texts)
    for (const spell of library) if (editionOfSpell(spell) === edition) known.set(nameKey(spell.name), fromText(spell))
  for (const [name, written] of Object.entries(catalog)) {
    const { header, ...entry }: Entry = typeof written === 'function' ? { plan: written } : written
    const printed = known.get(nameKey(name))
    if (printed || header)
      known.set(nameKey(name), { ...blankSpell(name), ...printed, ...header, ...entry, name, isPlanned: true })
  }
  for (const own of Object.values(setup.homebrew.spells ?? {}) as OwnSpell[]) known.set(nameKey(own.name), fromOwn(own))
  return known
}

const gathered = oncePer((book: readonly Spell[]) =>
  oncePer((builtIn: readonly Spell[]) =>
    oncePer((setup: SpellSetup) => gather(setup, [...new Set([...builtIn, ...book])])),
  ),
)

/** By `nameKey`. The GM's own takes the place of a book's spell of its name. */
export const spellsKnown = ({ book }: World, library: Library): Map<string, KnownSpell> =>
  gathered(library.spells(book.edition.id))(library.spells())(book.setup)

const withoutHomebrew = oncePer(({ edition }: Setup): SpellSetup => ({ edition, homebrew: {} }))

/** As `spellsKnown`, without the GM's own. */
export const spellsPrinted = ({ book }: World, library: Library): Map<string, KnownSpell> =>
  gathered(library.spells(book.edition.id))(library.spells())(withoutHomebrew(book.setup))
