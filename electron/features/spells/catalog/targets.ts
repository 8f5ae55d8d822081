// How many creatures a spell may be cast on. Past that the GM is warned, since a feat or a house rule may allow more.
import type { Casting } from '../plan'

export type TargetLimits = [most: (casting: Casting) => number, spells: string][]

export const FIFTH_TARGETS: TargetLimits = [
  [
    () => 1,
    `Barkskin, Bestow Curse, Blur, Cure Wounds, Death Ward, Divine Favor, Dominate Beast, Dominate Monster,
    Dominate Person, Enlarge/Reduce, False Life, Foresight, Geas, Greater Invisibility, Greater Restoration, Guidance,
    Haste, Heal, Healing Word, Hex, Hunter's Mark, Inflict Wounds, Irresistible Dance, Lesser Restoration, Mage Armor,
    Mind Blank, Phantasmal Killer, Polymorph, Protection from Energy, Protection from Poison, Regenerate, Resistance,
    Sanctuary, Shield, Shield of Faith, Stoneskin, Suggestion, Vicious Mockery, Warding Bond`,
  ],
  [
    ({ steps }) => 1 + steps,
    `Animal Friendship, Banishment, Blindness/Deafness, Charm Monster, Charm Person, Command, Enhance Ability, Fly,
    Heroism, Hideous Laughter, Hold Monster, Hold Person, Invisibility, Longstrider`,
  ],
  [() => 3, 'Aid'],
  [({ steps }) => 3 + steps, 'Bane, Bless'],
  [() => 6, 'Mass Cure Wounds, Mass Healing Word, Slow'],
]

export const THIRD_TARGETS: TargetLimits = [
  [
    () => 1,
    `Aid, Barkskin, Bear’s Endurance, Blindness/Deafness, Bull’s Strength, Cat’s Grace, Cause Fear, Cure Light Wounds,
    Cure Moderate Wounds, Cure Serious Wounds, Cure Critical Wounds, Daze, Divine Favor, Doom, Eagle’s Splendor,
    Enlarge Person, Fly, Fox’s Cunning, Greater Heroism, Greater Invisibility, Heroism, Hideous Laughter, Hold Monster,
    Hold Person, Invisibility, Lesser Restoration, Mage Armor, Owl’s Wisdom, Polymorph, Resist Energy, Restoration,
    Shield, Shield of Faith`,
  ],
  [
    ({ casterLevel }) => casterLevel,
    `Good Hope, Haste, Slow, Mass Cure Light Wounds, Mass Cure Moderate Wounds, Mass Cure Serious Wounds,
    Mass Cure Critical Wounds, Mass Inflict Light Wounds, Mass Inflict Moderate Wounds, Mass Inflict Serious Wounds,
    Mass Inflict Critical Wounds`,
  ],
]

export const mostTargets = (limits: TargetLimits, casting: Casting): number | undefined =>
  limits.find(([, spells]) => spells.split(/,\s+/).includes(casting.name))?.[0](casting)
