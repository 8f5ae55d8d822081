// What a rule system's own kind of homebrew starts as.
import type { Contents } from '../../../shared/homebrew/pack'

export const RULE_ENTRIES: { [Of in 'substances' | 'plasmids']: { about: string; blank: Contents[Of][number] } } = {
  substances: {
    about: 'A drink or a drug of your own, for the Intoxication rules.',
    blank: { id: '', name: '', strength: 'moderate', changes: [] },
  },
  plasmids: {
    about: 'A power of your own, for the Plasmids rules.',
    blank: { id: '', name: '', level: 1, cost: 6, activation: 'standard action', range: 'self', target: '', text: '' },
  },
}
