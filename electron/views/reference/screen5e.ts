// What a cardboard screen has, for fifth edition. The words are ours, and the figures the SRDs'.
import { card } from './card'

const dcs = card(
  'dcs',
  'Typical DCs',
  `
| Task | DC | Task | DC |
|---|---|---|---|
| Very easy | 5 | Hard | 20 |
| Easy | 10 | Very hard | 25 |
| Medium | 15 | Nearly impossible | 30 |

A passive score is 10 + the bonus, with 5 more for advantage and 5 less for disadvantage.`,
)

const actions = (own: string) =>
  card(
    'actions',
    'Actions in combat',
    `
A turn has a move, one action, and a bonus action if something grants it. Each creature has one reaction a round.

${own.trim()}
- **Dash.** Move as far again.
- **Disengage.** Moving draws no opportunity attacks this turn.
- **Dodge.** Until its next turn, attackers it sees have disadvantage, and its Dexterity saves have advantage.
- **Ready.** Name a trigger, and act on it with a reaction. A readied spell takes concentration.
- **Opportunity attack.** A reaction: one melee attack on a foe seen leaving its reach.`,
  )

const cover = card(
  'cover',
  'Cover',
  `
| Cover | AC and Dexterity saves |
|---|---|
| Half: a low wall, a creature | +2 |
| Three-quarters: an arrow slit | +5 |
| Total | cannot be targeted directly |

Only the best cover counts.`,
)

const light = card(
  'light',
  'Light and vision',
  `
| Source | Bright | Dim to | Lasts |
|---|---|---|---|
| Candle | 5 ft. | 10 ft. | 1 hour |
| Torch | 20 ft. | 40 ft. | 1 hour |
| Lamp | 15 ft. | 45 ft. | 6 hours |
| Hooded lantern | 30 ft. | 60 ft. | 6 hours |
| Bullseye lantern (cone) | 60 ft. | 120 ft. | 6 hours |

- **Dim light** or thin fog: disadvantage on Perception by sight.
- **Darkness** or thick fog: as if blinded, for whatever is in it.
- **Darkvision** makes dim light bright and darkness dim, in grays.`,
)

const FALL = '1d6 bludgeoning for each 10 feet, up to 20d6. Whoever takes damage lands prone.'
const BREATH = 'A held breath lasts 1 + Constitution modifier minutes, and at least 30 seconds.'

const jumping = card(
  'jumping',
  'Jumping',
  `
| Jump | After a 10-foot run | Standing |
|---|---|---|
| Long | Strength score, in feet | half |
| High | 3 + Strength modifier, in feet | half |

Each foot costs a foot of movement. Landing in difficult terrain is DC 10 Acrobatics, or prone.`,
)

const travel = (effects: string) =>
  card(
    'travel',
    'Travel pace',
    `
| Pace | Minute | Hour | Day |
|---|---|---|---|
| Fast | 400 ft. | 4 miles | 30 miles |
| Normal | 300 ft. | 3 miles | 24 miles |
| Slow | 200 ft. | 2 miles | 18 miles |

${effects.trim()}
- Each hour past 8 is a Constitution save, DC 10 + the extra hours, or a level of exhaustion.`,
  )

const rests = (long: string) =>
  card(
    'rests',
    'Rests',
    `
- **Short: 1 hour.** Spend Hit Dice, each for its roll + Constitution modifier.
- **Long: 8 hours,** begun with at least 1 hit point. ${long}`,
  )

const damage = card(
  'damage',
  'Improvised damage',
  `
| Level | Setback | Dangerous | Deadly |
|---|---|---|---|
| 1–4 | 1d10 | 2d10 | 4d10 |
| 5–10 | 2d10 | 4d10 | 10d10 |
| 11–16 | 4d10 | 10d10 | 18d10 |
| 17–20 | 10d10 | 18d10 | 24d10 |
| Save DC | 10–11 | 12–15 | 16–20 |
| To hit | +3 to +5 | +6 to +8 | +9 to +12 |

These are the 2014 figures for traps. An improvised weapon deals 1d4.`,
)

const objects = card(
  'objects',
  'Objects',
  `
| Made of | AC | Made of | AC |
|---|---|---|---|
| Cloth, rope | 11 | Iron, steel | 19 |
| Glass, ice | 13 | Mithral | 21 |
| Wood | 15 | Adamantine | 23 |
| Stone | 17 | | |

| Hit points | Fragile | Sturdy |
|---|---|---|
| Tiny | 2 | 5 |
| Small | 3 | 10 |
| Medium | 4 | 18 |
| Large | 5 | 27 |

Poison and psychic damage do nothing to them.`,
)

export const SCREEN_2014 = [
  dcs,
  actions(`
- **Attack,** or **cast a spell.**
- **Grapple** or **shove,** in place of one attack: Athletics against Athletics or Acrobatics, on a target at most one size larger.
- **Help.** An ally has advantage on a check, or on an attack on a foe within 5 feet of the helper.
- **Hide.** Stealth, against Perception.
- **Search,** or **use an object.**`),
  cover,
  light,
  card('falling', 'Falling', FALL),
  card(
    'suffocation',
    'Suffocation',
    `${BREATH} Out of air, a creature lasts its Constitution modifier in rounds, at least 1. As its next turn starts it drops to 0 hit points, and cannot be healed or made stable until it breathes.`,
  ),
  jumping,
  travel(`
- Fast is −5 to passive Perception. Slow allows stealth. Difficult terrain halves the distance.`),
  rests(
    'All hit points, and half the total Hit Dice. One level of exhaustion goes, with food and drink. An hour of strain spoils it, and only one counts in 24 hours.',
  ),
  damage,
  objects,
]

export const SCREEN_2024 = [
  dcs,
  actions(`
- **Attack,** or **Magic** for a spell or a magic item.
- **Grapple** or **shove,** as an Unarmed Strike: a Strength or Dexterity save, DC 8 + Strength modifier + proficiency, by a target at most one size larger.
- **Help.** An ally has advantage on a check that the helper is proficient in, or on an attack on a foe within 5 feet of the helper.
- **Hide.** DC 15 Stealth, out of sight. The total is the DC to be found.
- **Influence.** If it hesitates: DC 15, or its Intelligence score if that is higher.
- **Search** (Wisdom), **Study** (Intelligence), or **Utilize** an object.`),
  cover,
  light,
  card('falling', 'Falling', `${FALL} Into water, a reaction and DC 15 Athletics or Acrobatics halve it.`),
  card(
    'suffocation',
    'Suffocation',
    `${BREATH} Out of air, a creature gains a level of exhaustion as each of its turns ends. Those levels go when it breathes.`,
  ),
  jumping,
  travel(`
- Fast gives disadvantage on Perception, Survival and Stealth; normal, on Stealth. Slow gives advantage on Perception and Survival.`),
  rests(
    'All hit points and all Hit Dice; lowered scores and maximums come back, and one level of exhaustion goes. Initiative, damage, a spell above a cantrip or an hour of strain interrupts it, and adds an hour. The next can start 16 hours later.',
  ),
  damage,
  objects,
]
