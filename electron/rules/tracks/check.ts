// What a schema cannot see: formulas, names that repeat, and tables that are not there.
import type { Change } from '../../../shared/effects'
import { faultIn, type Place } from '../../../shared/homebrew/formula'
import { idOf, KINDS } from '../../../shared/homebrew/kinds'
import type { Contents } from '../../../shared/homebrew/pack'
import { placesOf, type Places } from '../../../shared/homebrew/places'
import type { Happening, Track, Written } from '../../../shared/homebrew/track'
import { Refusal } from '../../../shared/refusal'
import { diceOf } from '../../core/rolls/dice'
import { nameKey } from '../../core/engine/line'
import { valueOf } from './evaluate'
import { refuseAt, type Path } from './faults'

export function checkContents(contents: Partial<Contents>, hasTable: (id: string) => boolean): void {
  const fault = (path: Path, cause: string) => refuseAt(contents, path, cause)

  function formula(path: Path, written: Written, place: Place): void {
    const cause = faultIn(String(written), place)
    if (cause) fault(path, cause)
  }

  function unique(path: Path, keys: string[]): void {
    const seen = new Set<string>()
    for (const [index, key] of keys.entries()) {
      if (seen.has(key)) fault([...path, index], 'Another has the same name or id.')
      seen.add(key)
    }
  }

  function changes(path: Path, list: Change[]): void {
    for (const [index, change] of list.entries()) {
      try {
        if ('dice' in change) diceOf(change.dice)
      } catch (error) {
        if (!(error instanceof Refusal)) throw error
        fault([...path, 'changes', index], error.message)
      }
    }
  }

  function happening(path: Path, { save, results }: Happening, places: Places): void {
    if (save) formula([...path, 'save', 'dc'], save.dc, places.dc)
    const sides = [
      [[...path, 'results'], results],
      [[...path, 'save', 'passed'], save?.passed ?? []],
    ] as const
    for (const [side, list] of sides) {
      for (const [index, result] of list.entries()) {
        if ('amount' in result) formula([...side, index], result.amount, places.amount)
        if (result.do !== 'table' || hasTable(result.table)) continue
        if (!contents.tables?.some(({ id }) => id === result.table))
          fault([...side, index], `There is no table “${result.table}”.`)
      }
    }
  }

  function track(path: Path, { scope, min, max, start, movers, stages }: Track): void {
    const places = placesOf(scope)
    formula([...path, 'min'], min, places.limit)
    formula([...path, 'max'], max, places.limit)
    formula([...path, 'start'], start, places.mark)
    const fixed = [min, max].every((limit) => !faultIn(String(limit), { variables: [] }))
    if (fixed && valueOf(max, () => 0) <= valueOf(min, () => 0)) fault([...path, 'max'], 'It must be above the lowest.')
    unique(
      [...path, 'movers'],
      movers.map(({ name }) => nameKey(name) || name),
    )
    for (const [index, mover] of movers.entries()) {
      const own = placesOf(scope, mover.when.on)
      if (mover.onlyIf !== undefined) formula([...path, 'movers', index, 'onlyIf'], mover.onlyIf, own.test)
      happening([...path, 'movers', index], mover, own)
    }
    for (const [index, stage] of stages.entries()) {
      formula([...path, 'stages', index, 'at'], stage.at, places.mark)
      changes([...path, 'stages', index], stage.changes)
      happening([...path, 'stages', index], stage, places)
    }
  }

  for (const kind of KINDS) unique([kind], contents[kind]?.map(idOf) ?? [])
  for (const [index, one] of contents.tracks?.entries() ?? []) track(['tracks', index], one)
  unique(['spells'], contents.spells?.map(({ name }) => nameKey(name) || name) ?? [])
  for (const [index, one] of contents.spells?.entries() ?? []) changes(['spells', index], one.changes)
  for (const [index, one] of contents.conditions?.entries() ?? []) {
    if (idOf(one) in Object.prototype) fault(['conditions', index], 'That name is reserved.')
    if (idOf(one) === 'exhaustion') fault(['conditions', index], 'Exhaustion has levels, and cannot be rewritten.')
    changes(['conditions', index], one.changes)
  }
}
