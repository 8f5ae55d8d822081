// Everyone who must not learn a secret. A new screen for players is one more entry here.
import { everyone, isCharacter } from '../../../core/creatures/roster'
import type { ReadonlyTable } from '../../../table/table'
import { viewOnJoining } from '../../phone'
import type { WorldWithHistory } from '../../story'
import { playerView } from '..'
import { published, summaryOf } from '../../summary'
import { toChat, toHtml, toMarkdown } from '../../summary/formats'
import { imagesIn } from '../feed'
import { Moments } from '../moments'
import { recapOf } from '../recap'

/** Made once for each world. It gives all that the viewer would be sent now. */
export type Viewer = () => (table: ReadonlyTable) => unknown

const summary = (table: WorldWithHistory, session: number) => published(summaryOf(table, session, 'players'))

/** This character's player is told things that the others are not, so its own notes may differ. */
export const CONFIDANT = 'Confidant'

/** Looked at after every command. */
export const VIEWERS: Record<string, Viewer> = {
  window: () => playerView,
  pictures: () => (table) => imagesIn(playerView(table)),
  moments() {
    const moments = new Moments()
    const all: unknown[] = []
    return (table) => (all.push(...moments.next(table)), all)
  },
  phones: () => (table) =>
    everyone(table.world)
      .filter(isCharacter)
      .map(({ id, name }) => {
        // The window has the table, and the spells are a long list that only the slots decide.
        const { table: _, spells, notes, ...own } = viewOnJoining(table, id)
        return { ...own, spells: spells.length, notes: name === CONFIDANT ? notes.length : notes }
      }),
  recap: () => (table) => table.world.state.session > 1 && recapOf(table),
  summary: () => (table) => summary(table, table.world.state.session),
}

/** Read once, when play is over. */
export const exportsOf = (table: WorldWithHistory): string[] =>
  Array.from({ length: table.world.state.session }, (_, index) => summary(table, index + 1)).flatMap((one) => [
    toMarkdown(one),
    toHtml(one),
    ...toChat(one),
  ])
