import type { Id } from '../../../../shared/basics'
import { editionOf } from '../../../../shared/editions'
import { squareCells, type Cells } from '../../../../shared/map/cells'
import { type Extent, type Space } from '../../../../shared/map/grid'
import { auraTemplate, squaresCovered, standingIn, type Template } from '../../../../shared/map/templates'
import { isOut } from '../../../../shared/views/gm'
import { rowsOf, view } from '../../kit'
import { whoText } from '../../kit/words'
import { isAimed } from '../aiming'

/** The squares under an area, and who is caught. What starts from its user spares them, and a fireball does not. */
export function covering(template: Template, map: Extent, user: Id | undefined) {
  const squares = squaresCovered(template, editionOf(view.setup.edition), view.mapWalls, map)
  const spared = isAimed(template) || template.shape === 'emanation' ? user : undefined
  const isTarget = (id: Id) => id !== spared && rowsOf([id]).some((row) => !isOut(row) && !row.absent)
  const caught = standingIn(squares, view.mapTokens).filter(({ id }) => isTarget(id))
  const ids = caught.map(({ id }) => id)
  return { template, squares, caught, ids, words: `It catches ${whoText(rowsOf(ids)) || 'nobody'}.` }
}

/** A wall or a closed door stops an aura. */
export function auraCells(bearer: Space, feet: number, map: Extent): Cells {
  const template = auraTemplate(bearer, feet)
  return squareCells(squaresCovered(template, editionOf(view.setup.edition), view.mapWalls, map), map)
}
