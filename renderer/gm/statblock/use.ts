// What a click on a stat block does.
import type { Command } from '../../../shared/commands'
import type { Live } from '../../../shared/views/statblock'
import { capital, plusMinus } from '../../../shared/words'
import { beginHit, openReference, run, toast } from '../kit'
import type { Using } from './using'

/** A click that needs one more choice opens a box beside it. */
export interface Asking {
  live: Extract<Live, { kind: 'save' | 'check' | 'spell' }>
  using: Using
}

async function roll(command: Command): Promise<void> {
  const line = (await run(command))?.lines[0]
  if (line) toast(line)
}

/** In the bestiary nobody acts, so dice are only rolled. */
function tryOut(live: Live, label: string): void {
  if (live.kind === 'spell' && live.ref) openReference(live.ref)
  const damage = 'damage' in live ? live.damage.map((one) => one.dice).join('+') : ''
  const dice = 'bonus' in live ? `1d20${plusMinus(live.bonus)}` : damage
  if (dice) void roll({ type: 'dice.roll', dice, label })
}

export function use(live: Live, using: Using): Asking | undefined {
  const { creature, name: source, costs: also } = using
  if (live.kind === 'link') openReference(live.ref)
  else if (live.kind === 'dice') void roll({ type: 'dice.roll', dice: live.dice, label: source })
  else if (live.kind === 'use') {
    if (live.dice) void roll({ type: 'dice.roll', dice: live.dice, label: source })
  } else if (!creature)
    tryOut(live, live.kind === 'test' ? capital(live.skill ?? `${live.ability} ${live.roll}`) : source)
  else if (live.kind === 'test') {
    void roll({
      type: 'roll.call',
      creatures: [creature],
      roll: live.roll,
      ability: live.ability,
      skill: live.skill,
      now: true,
    })
  } else if (live.kind === 'damage') {
    beginHit({ damage: live.damage, attacker: creature, weapon: live.weapon, qualities: live.qualities, source })
  } else if (live.kind === 'save' && live.ability && live.damage.length > 0) {
    const save = { ability: live.ability, dc: live.dc, negates: !live.half, tags: live.tags }
    beginHit({ damage: live.damage, attacker: creature, weapon: false, save, source, also })
  } else if (live.kind !== 'counter') return { live, using }
  return undefined
}
