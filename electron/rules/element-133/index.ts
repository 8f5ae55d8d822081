import page from '../../../docs/rules/element-133.md?raw'
import type { DamageType } from '../../../shared/basics'
import { effectsFrom, note } from '../../core/creatures/changes'
import { withoutModifier, rangeOf } from '../../core/rolls/dice'
import { pageEntry, withCards } from '../page'
import './packs'
import { kitRemedies, kitSupplies } from './kits'
import { panelOf } from './panel'
import { WASTELAND_PEOPLE } from './people'
import { element133, gear, REF } from './rule'

export { element133 }

element133.onCampaign('critical', (_, critical) => {
  critical.terms = [rangeOf(withoutModifier(critical.dice)).max, critical.roll(), critical.dice.flat]
})

const rangeSet = element133.event<number>('critical', {
  gm: (from, { who }) => `${who}’s attacks are critical on ${from < 20 ? `${from}–` : ''}20`,
})

element133.command('critical.set', (game, { creature: id, from }) => {
  const creature = game.creature(id)
  gear.edit(creature).criticalFrom = from
  rangeSet.emit(game, creature, from)
})

element133.verb({
  words: ['critical'],
  usage: 'critical 19 @jim',
  help: 'Sets the lowest natural roll on which a creature’s attacks are critical hits.',
  parse: (line) => {
    const from = line.number() ?? line.lacks('a natural roll, such as 19')
    return line.ids().map((creature) => ({ type: 'critical.set', creature, from }))
  },
})

const SOURCES: Record<DamageType, string> = {
  acid: 'chemicals, pepper spray',
  bludgeoning: 'hammers, falls, constriction',
  cold: 'freezing weather, CO₂',
  fire: 'flames, explosions, sunburn',
  force: 'shockwaves, concussion grenades',
  lightning: 'electricity',
  necrotic: 'radiation; the inner harm of disease and poison',
  piercing: 'guns, bites',
  poison: 'the physical harm of venom and toxic gas',
  psychic: 'concussion, resisting hypnosis or drugs',
  radiant: 'very bright flashes',
  slashing: 'blades, claws',
  thunder: 'concussive sound, hand grenades',
}

element133.contribute({
  effects: (creature) => {
    const from = gear.of(creature).criticalFrom
    return from < 20 ? effectsFrom('Critical hits', [note(`On a natural ${from}–20`)], { ref: REF }) : []
  },
  criticalFrom: (creature) => gear.of(creature).criticalFrom,
  panel: panelOf,
  remedies: kitRemedies,
  supplies: kitSupplies,
  skills: { arcana: null, circuitry: 'int', mechanics: 'int', navigation: 'dex' },
  people: WASTELAND_PEOPLE,
  damageHints: SOURCES,
  calendar: { firstYear: 2, era: 'A.T.E.' },
  reference: [
    withCards(pageEntry(REF, page), { cover: 'Cover and hiding', criticals: 'Critical hits', kits: 'Med kits' }),
  ],
})
