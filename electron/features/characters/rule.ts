import { Rule } from '../../core/engine/rule'

export const characters = new Rule({ id: 'characters', name: 'Characters', about: '', always: true })
