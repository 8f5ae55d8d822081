// What a cardboard screen has, for 3.5e. The words are ours, and the figures the SRD's.
import { card } from './card'

export const SCREEN_35 = [
  card(
    'dcs',
    'Typical DCs',
    `
| Task | DC | Task | DC |
|---|---|---|---|
| Very easy | 0 | Challenging | 20 |
| Easy | 5 | Formidable | 25 |
| Average | 10 | Heroic | 30 |
| Tough | 15 | Nearly impossible | 40 |

Circumstances give +2 or −2. Take 10 when unthreatened; take 20, at twenty times as long, when failing costs nothing.`,
  ),
  card(
    'actions',
    'Actions in combat',
    `
A turn has a standard action and a move action, two move actions, or one full-round action. A 5-foot step is free for whoever does not otherwise move. † draws an attack of opportunity.

- **Standard.** One melee attack, a ranged attack †, most spells †, a potion †, ready, total defense (+4 AC), aid another (hit AC 10 to give +2).
- **Move.** Move †, stand up †, pick something up †, draw a weapon, open a door.
- **Full-round.** Full attack, charge (+2 to hit, −2 AC), run †, withdraw, coup de grace †.
- **Fighting defensively** is −4 to hit and +2 AC. **Flanking** is +2 to hit.
- **Casting defensively** is Concentration, DC 15 + the spell’s level.`,
  ),
  card(
    'cover',
    'Cover',
    `
| Cover | Gives |
|---|---|
| Cover | +4 AC, +2 Reflex, and no attacks of opportunity |
| Soft: a creature in the way | +4 AC against ranged attacks |
| Improved: an arrow slit | +8 AC, +4 Reflex, and improved evasion |
| Total | cannot be attacked |
| Concealment | 20% miss chance |
| Total concealment | 50% miss chance |`,
  ),
  card(
    'light',
    'Light and vision',
    `
| Source | Bright | Shadowy | Lasts |
|---|---|---|---|
| Candle | none | 5 ft. | 1 hour |
| Torch | 20 ft. | 40 ft. | 1 hour |
| Lamp | 15 ft. | 30 ft. | 6 hours |
| Hooded lantern | 30 ft. | 60 ft. | 6 hours |
| Bullseye lantern (cone) | 60 ft. | 120 ft. | 6 hours |
| Sunrod | 30 ft. | 60 ft. | 6 hours |

Shadows give concealment, and darkness blinds. Low-light vision doubles these distances.`,
  ),
  card(
    'falling',
    'Falling',
    `
1d6 for each 10 feet, up to 20d6. For whoever jumps on purpose, the first die is nonlethal; DC 15 Jump or Tumble then takes off the first 10 feet, and makes the second 10 nonlethal.

Into water 10 feet deep: nothing for 20 feet, 1d3 nonlethal for each of the next two 10s, and then 1d6 for each.`,
  ),
  card(
    'suffocation',
    'Suffocation',
    'A held breath lasts 2 rounds for each point of Constitution. Then each round is a Constitution check, at DC 10 and 1 more each time. On a failure it is unconscious at 0 hit points; a round later at −1; and the round after that, dead.',
  ),
  card(
    'jumping',
    'Jumping',
    `
| Jump | DC after a 20-foot run | Standing |
|---|---|---|
| Long | the distance in feet | double |
| High | 4 for each foot | double |

Speed gives −6 for each 10 feet under 30, and +4 for each 10 over.`,
  ),
  card(
    'travel',
    'Travel pace',
    `
| Speed | Minute | Hour | Day |
|---|---|---|---|
| 15 ft. | 150 ft. | 1½ miles | 12 miles |
| 20 ft. | 200 ft. | 2 miles | 16 miles |
| 30 ft. | 300 ft. | 3 miles | 24 miles |
| 40 ft. | 400 ft. | 4 miles | 32 miles |

- Hustling doubles a minute’s or an hour’s distance. The second hour deals 1 nonlethal, and each after that twice the last.
- Each hour past 8 is a Constitution check, DC 10 + 2 for each extra hour, or 1d6 nonlethal. Either damage brings fatigue.`,
  ),
  card(
    'rests',
    'Rests',
    `
- **A night, 8 hours:** 1 hit point a level, and 1 point of each damaged ability.
- **A day and night in bed:** twice that. Long-term care, DC 15 Heal, doubles either.
- **Nonlethal damage** heals at 1 point a level each hour.`,
  ),
  card(
    'damage',
    'Improvised damage',
    `
| Hazard | Each round | Immersed |
|---|---|---|
| On fire (Reflex DC 15 ends it) | 1d6 | |
| Acid | 1d6 | 10d6 |
| Boiling water | 1d6 | 10d6 |
| Lava | 2d6 | 20d6 |

A falling object deals 1d6 for each 200 pounds once it has fallen 10 feet, and 1d6 for each 10 feet more, up to 20d6. An improvised weapon is −4 to hit.`,
  ),
  card(
    'objects',
    'Objects',
    `
| Made of | Hardness | Hit points an inch |
|---|---|---|
| Rope, cloth | 0 | 2 |
| Glass | 1 | 1 |
| Wood | 5 | 10 |
| Stone | 8 | 15 |
| Iron, steel | 10 | 30 |
| Mithral | 15 | 30 |
| Adamantine | 20 | 40 |

Hardness comes off each hit, after halving fire, electricity and ranged weapons, and quartering cold. Forcing a wooden door is Strength DC 13, 18 or 23 (simple, good, strong), and an iron one 28.`,
  ),
]
