import { Rule } from '../../core/engine/rule'

/** What a creature's stat block lets it do, and how often. */
export const statBlocks = new Rule({ id: 'statblocks', name: 'Stat blocks', about: '', always: true })
