import { CHARACTER_FIELDS } from '../../../shared/character'
import { carryOut } from '../../core/engine/engine'
import { changed, prep } from './prep'

const WORKED_OUT = ['initiative', 'maxDex', 'touchAc', 'flatFootedAc', 'reduction'] as const

prep.command('sheet.save', (game, { creature: id, name, stats }) => {
  const creature = game.creature(id)
  changed.emit(game, null, `${creature.name}’s sheet`)
  for (const key of [...WORKED_OUT, ...CHARACTER_FIELDS]) if (stats[key] === undefined) delete creature.stats[key]
  carryOut(game, { type: 'creature.edit', creature: id, name, stats })
})
