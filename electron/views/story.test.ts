import { expect, test } from 'vitest'
import { injuryRecord } from '../rules/injuries/rule'
import { script } from '../script/testing'
import { kindOf, standingEvents } from './story'

test('an injury that was rerolled is not part of the story', () => {
  const t = script('rules injuries\npc Jim hp 40\ninjure @jim\nanswer 10 @jim\nanswer 2 @jim')
  const jim = t.creature('jim')
  t.run({ type: 'injury.replace', creature: jim.id, injury: injuryRecord.of(jim).list[0]!.id })
  const told = standingEvents(t.play('answer 1 @jim').table.events()).filter((event) => kindOf(event, t.world)?.topic)
  expect(told.map(({ data }) => data)).toMatchObject([{ name: 'Minor Scar' }])
})
