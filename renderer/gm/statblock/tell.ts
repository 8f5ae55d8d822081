import type { Outcome } from '../../../shared/views/gm'
import { toast } from '../kit'

/** An attack that the app has rolled leaves no card, and a miss would pass unseen. */
export function tell(outcome: Outcome | undefined): void {
  if (outcome?.attacks?.length) toast(outcome.attacks.join('\n'))
}
