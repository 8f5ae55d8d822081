import { oncePer } from '../../shared/collections'
import { core } from '../core'
import { characters } from '../features/characters'
import { display } from '../features/display'
import { mapRule } from '../features/map'
import { phones } from '../features/phones'
import { prep } from '../features/prep'
import { notebook } from '../features/prep/notebook'
import { schedule } from '../features/schedule'
import { rewards } from '../features/rewards'
import type { Preset } from '../core/engine/game'
import { CampaignRulebook } from '../core/engine/rulebook'
import { spells } from '../features/spells'
import { statBlocks } from '../features/statblocks'
import type { Setup } from '../core/engine/state'
import { heroPoints } from './hero-points'
import { bigBeasties } from './big-beasties'
import { alignment } from './alignment'
import { injuries } from './injuries'
import { element133 } from './element-133'
import { radiation5e } from './radiation-5e'
import { radiation35e } from './radiation-35e'
import { mutations } from './mutations'
import { intoxication } from './intoxication'
import { plasmids } from './plasmids'
import { thirdEdition } from './third-edition'
import { homebrew, tracksOf } from './tracks'

/** Reactions run in this order. Injuries come before the core, so that a hit asks for the injury before concentration. */
export const BUILT_IN = [
  heroPoints,
  bigBeasties,
  alignment,
  injuries,
  core,
  statBlocks,
  spells,
  characters,
  element133,
  radiation5e,
  radiation35e,
  mutations,
  intoxication,
  plasmids,
  thirdEdition,
  homebrew,
  mapRule,
  display,
  // Before prep, which forgets a fight's encounters as it ends.
  rewards,
  prep,
  schedule,
  notebook,
  phones,
]

const PRESETS: Preset[] = [
  {
    id: 'element-133',
    name: 'Element 133',
    about: 'After The End: radiation, injuries, hero points, many-part bosses and the alignment meter.',
    edition: '2014',
    systems: ['hero-points', 'big-beasties', 'alignment', 'injuries', 'element-133', 'radiation-5e'],
  },
  { id: '5e', name: '5e (2014)', about: 'The plain game, with no house rules.', edition: '2014', systems: [] },
  { id: '5e-2024', name: '5e (2024)', about: 'The revised game, with no house rules.', edition: '2024', systems: [] },
  {
    id: '3.5e',
    name: '3.5e',
    about: 'With its own radiation, and plasmids.',
    edition: '3.5',
    systems: ['radiation-35e', 'plasmids'],
  },
]

export const rulebookOf = oncePer(
  (setup: Setup) => new CampaignRulebook(setup, [...BUILT_IN, ...tracksOf(setup)], PRESETS),
)
