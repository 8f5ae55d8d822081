import type { EditionRules } from '../../core/editions/editionRules'

const DEATH_SAVES = `At 0 hit points a character is unconscious and dying. If what is left of the damage is as much as their maximum, they die outright. A monster at 0 is defeated.

- **Death saves.** As each of their turns starts, they roll a d20: 10 or more passes. Three passes make them stable, and three failures kill them.
- A natural 1 is two failures. A natural 20 gives 1 hit point.
- **Damage** at 0 hit points is a failure, or two from a critical hit.
- **First aid** is a DC 10 Wisdom (Medicine) check, and makes them stable.
- A **stable** character regains 1 hit point after 1d4 hours. Any healing wakes them.`

const BLEEDING = `- At exactly 0 hit points a creature is **disabled**: one move or standard action a turn, and strain costs 1 hit point.
- From −1 to −9 it is unconscious and **dying**. Each round it has a 10% chance to become stable, and otherwise loses 1 hit point.
- A DC 15 Heal check, or any healing, makes it **stable**.
- At −10 it is **dead**. Undead and constructs are destroyed at 0.`

export const dyingText = (edition: EditionRules): string => (edition.hasDeathSaves ? DEATH_SAVES : BLEEDING)
