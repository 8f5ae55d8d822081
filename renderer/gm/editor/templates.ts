// Starting points for a new feature, worded so that the live stat block can read them.
import type { EditionId } from '../../../shared/basics'
import type { Feature, StatBlock } from '../../../shared/statblock'
import { plusMinus } from '../../../shared/words'
import { modifierIn, trained } from '../../../shared/proficiency'

function attack(block: StatBlock, ranged: boolean): Feature {
  const ability = ranged ? 'dex' : 'str'
  const modifier = modifierIn(block, ability)
  const [name, kind, reach, type] = ranged
    ? ['Bow', 'Ranged', 'range 80/320 ft.', 'piercing']
    : ['Claw', 'Melee', 'reach 5 ft.', 'slashing']
  const dice = `1d6${modifier ? ` ${modifier < 0 ? '-' : '+'} ${Math.abs(modifier)}` : ''}`
  const damage = `${Math.max(1, 3 + modifier)} (${dice}) ${type} damage`
  const bonus = plusMinus(trained(block, ability))
  const wording = {
    2014: { name, text: `${kind} Weapon Attack: ${bonus} to hit, ${reach}, one target. Hit: ${damage}.` },
    2024: { name, text: `${kind} Attack Roll: ${bonus}, ${reach} Hit: ${damage}.` },
    3.5: {
      name: 'Attack',
      text: `${name} ${plusMinus(block.level + modifier)} ${kind.toLowerCase()} (${dice.replaceAll(' ', '')})`,
    },
  }
  return { section: 'action', ...wording[block.edition] }
}

function breath(block: StatBlock): Feature {
  const name = 'Breath (Recharge 5–6)'
  const dc = 8 + trained(block, 'con')
  const byHitDice = 10 + Math.floor(block.level / 2) + modifierIn(block, 'con')
  const wording = {
    2014: {
      name,
      text: `Each creature in a 15-foot cone must make a DC ${dc} Dexterity saving throw, taking 14 (4d6) fire damage on a failed save, or half as much damage on a successful one.`,
    },
    2024: {
      name,
      text: `Dexterity Saving Throw: DC ${dc}, each creature in a 15-foot Cone. Failure: 14 (4d6) Fire damage. Success: Half damage.`,
    },
    3.5: { name: 'Breath Weapon (Su)', text: `15-foot cone, damage 4d6 fire, Reflex DC ${byHitDice} half.` },
  }
  return { section: 'action', ...wording[block.edition] }
}

function spellcasting(block: StatBlock): Feature {
  const dc = 8 + trained(block, 'int')
  const slots = 'Cantrips (at will): light\n1st level (3 slots): magic missile, shield'
  const daily = 'At will: light\n2/day each: magic missile, shield'
  const casts = (against: number, spells: string) => `It casts these spells (spell save DC ${against}):\n${spells}`
  const wording: Record<EditionId, Feature> = {
    2014: { section: 'trait', name: 'Spellcasting', text: casts(dc, slots) },
    2024: { section: 'action', name: 'Spellcasting', text: casts(dc, daily) },
    3.5: { section: 'trait', name: 'Spell-Like Abilities', text: casts(11 + modifierIn(block, 'int'), daily) },
  }
  return wording[block.edition]
}

export const TEMPLATES: { label: string; make: (block: StatBlock) => Feature }[] = [
  { label: 'Melee attack', make: (block) => attack(block, false) },
  { label: 'Ranged attack', make: (block) => attack(block, true) },
  { label: 'Save for half', make: breath },
  { label: 'Spells', make: spellcasting },
]
