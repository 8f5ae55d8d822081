import type { EditionId } from '../../../shared/basics'
import type { Command } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { levelsIn, levelWords } from '../../core/creatures/zones'
import type { World } from '../../core/engine/game'
import { isSameName, type Line } from '../../core/engine/line'
import { verb } from './parts'

const EDITION_WORDS = new Map<string, EditionId>([
  ['2014', '2014'],
  ['2024', '2024'],
  ['3.5', '3.5'],
  ['3.5e', '3.5'],
  ['5e', '2014'],
])
const POLICIES = ['ask', 'auto', 'characters'] as const

const systemsIn = ({ book }: World) => book.rules.filter(({ info }) => !info.always).map(({ id }) => id)
const switchesIn = ({ book }: World) => book.rules.flatMap(({ switches }) => switches.map(({ id }) => id))
const presetsIn = ({ book }: World) => book.presets.map(({ id }) => id)
const zonesIn = ({ state }: World) => Object.values(state.zones).map(({ name }) => name)
const isOn = (line: Line) => line.oneOf(['on', 'off']) === 'on'

function zoneIn(line: Line): string {
  const zones = Object.values(line.world.state.zones)
  if (zones.length === 0) refuse('There is no zone yet. Make one with “zone”.')
  const name = line.oneOf(zones.map((zone) => zone.name))
  return zones.find((zone) => zone.name === name)?.id ?? ''
}

function saveZone(line: Line): Command {
  const { state } = line.world
  const words = levelWords(line.world)
  if (words.length === 0) refuse('No rule system that has zones is on.')
  const levels = levelsIn(line)
  if (Object.keys(levels).length === 0) line.oneOf(words)
  const name = line.rest() || line.lacks('the zone’s name')
  const old = Object.values(state.zones).find((zone) => isSameName(zone.name, name))
  return { type: 'zone.save', zone: old?.id, name, levels: { ...old?.levels, ...levels } }
}

export const campaignVerbs = [
  verb('zone Pump hall low', 'Makes a zone, or changes its level.', saveZone, {
    suggest: levelWords,
  }),
  verb(
    'goto Pump hall @party',
    'They go into a zone, and leave any other.',
    (line) => ({ type: 'zone.enter', zone: zoneIn(line), creatures: line.ids(), leaveOthers: true }),
    { suggest: zonesIn },
  ),
  verb(
    'enter Pump hall @party',
    'They go into a zone, and stay in any other.',
    (line) => ({ type: 'zone.enter', zone: zoneIn(line), creatures: line.ids() }),
    { suggest: zonesIn },
  ),
  verb(
    'leave Pump hall @party',
    'They come out of a zone.',
    (line) => ({ type: 'zone.leave', zone: zoneIn(line), creatures: line.ids() }),
    { suggest: zonesIn },
  ),
  verb(
    'session end',
    'Ends this game session, and opens the next.',
    (line) =>
      line.flag('end')
        ? { type: 'session.end', unheard: line.choice(['good', 'evil', 'neutral']) }
        : line.lacks('“end”'),
    { suggest: ['end'] },
  ),
  verb(
    'edition 2024',
    'Sets the edition: 2014, 2024 or 3.5.',
    (line) => ({
      type: 'campaign.edition',
      edition: line.take((word) => EDITION_WORDS.get(word)) ?? line.lacks('2014, 2024 or 3.5'),
    }),
    { suggest: ['2014', '2024', '3.5'] },
  ),
  verb(
    'rules radiation-5e injuries',
    'Turns on exactly these rule systems, with default switches.',
    (line) => ({
      type: 'systems.set',
      systems: line.flag('none')
        ? []
        : line
            .rest()
            .toLowerCase()
            .split(/[\s,]+/)
            .filter(Boolean),
    }),
    { suggest: systemsIn },
  ),
  verb(
    'system injuries on',
    'Turns one rule system on or off.',
    (line) => ({ type: 'system.turn', on: isOn(line), system: line.oneOf(systemsIn(line.world)) }),
    { suggest: systemsIn },
  ),
  verb(
    'switch alignment/shown on',
    'Sets a rule system’s switch.',
    (line) => ({ type: 'switch.set', on: isOn(line), switch: line.oneOf(switchesIn(line.world)) }),
    { suggest: switchesIn },
  ),
  verb(
    'preset element-133',
    'Sets the edition and the rule systems together.',
    (line) => ({ type: 'campaign.preset', preset: line.oneOf(presetsIn(line.world)) }),
    { suggest: presetsIn },
  ),
  verb(
    'rolls ask',
    'Which rolls are asked for: all (ask), none (auto), or those of characters.',
    (line) => ({ type: 'campaign.rolls', rolls: line.oneOf(POLICIES) }),
    { suggest: POLICIES },
  ),
]
