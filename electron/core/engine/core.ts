import { Rule } from './rule'

/** The rules of the game itself, which every campaign has. */
export const core = new Rule({ id: 'core', name: 'Core rules', about: '', always: true })
