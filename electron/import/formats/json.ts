// Finds the creatures in parsed JSON or YAML, whatever they are wrapped in, and tells each one's format by its shape.
import { PACK_FORMAT } from '../../../shared/homebrew/pack'
import { refuse } from '../../../shared/refusal'
import { at, isData, list, num, parseJson, str, type Data } from '../data'
import type { Entry, Known } from '../draft'
import { NoCreature } from '../unread'
import { OWN_FORMAT, OWN_VERSION } from '../export/json'
import { readBeyond } from './beyond'
import { fiveToolsReader } from './fivetools/copy'
import { readFoundry } from './foundry'
import { BACKUP_KEY, readImprovedInitiative } from './improved-initiative'
import { keyOf, NAME_KEYS, STAT_KEYS } from './keyed'
import { readObsidian } from './obsidian'
import { readOpen5eFixture, readOpen5eV1, readOpen5eV2 } from './open5e'
import { partsIn } from './parts'
import { readTetraCube } from './tetra-cube'

const hasOpen5eV2Keys = (record: Data) =>
  ['key', 'speed_all', 'resistances_and_immunities'].some((key) => key in record) ||
  isData(record.size) ||
  list(record.actions).some((action) => at(action, 'action_type'))

function formatOf(record: Data) {
  const has = (...keys: string[]) => keys.some((key) => key in record)
  const sheet = record.system ?? record.data
  if (at(record, 'HP.Value') !== undefined || at(record, 'StatBlock.HP') || at(record, 'Abilities.Str'))
    return 'Improved Initiative'
  if (at(sheet, 'abilities.str') && at(sheet, 'attributes')) return 'Foundry'
  if (has('conditionImmunities') && has('features') && has('defenses')) return 'Leadscreen'
  if (has('strPoints') && has('armorName', 'hitDice')) return 'Tetra-cube'
  if (has('baseHitPoints') && Array.isArray(record.stats)) return 'D&D Beyond'
  if (at(record.fields, 'ability_score_strength') !== undefined) return 'Open5e v2 fixture'
  if (isData(record.ability_scores) && hasOpen5eV2Keys(record)) return 'Open5e v2'
  if (has('armor_class', 'hit_points') && has('strength'))
    return has('index', 'proficiencies') ? '5e SRD API' : 'Open5e v1'
  if (has('_copy') || (has('str') && (isData(record.hp) || Array.isArray(record.ac) || has('action', 'trait'))))
    return '5etools'
  const keys = Object.keys(record).map(keyOf)
  const stats = keys.filter(
    (key) => key === 'stats' || (STAT_KEYS.has(key) && !/^(?:size|type|source|level|class|speed)$/.test(key)),
  )
  const vital = keys.some((key) => /^(?:hp|hitpoints|maxhp|stats)$/.test(key))
  if (keys.some((key) => NAME_KEYS.includes(key)) && vital && stats.length >= 2)
    return has('stats') ? 'Obsidian' : 'JSON'
  return undefined
}

/** Lists of a 5etools file that hold `_copy` or scores, but no monsters. */
const NOT_MONSTERS =
  /Fluff$|^(?:_meta|monsterTemplate|legendaryGroup|item|baseitem|race|subrace|background|class|subclass|deity|object|vehicle|spell|feat)$|Encounters\b/

interface Found {
  record: Data
  /** Set when it stands where a creature should, but cannot be one. */
  fault?: () => never
}

function search(value: unknown, found: Found[], name = ''): void {
  if (isData(value) && formatOf(value)) return void found.push({ record: value })
  const before = found.length
  const strays: Data[] = []
  for (const [key, inner] of typeof value === 'object' && value ? Object.entries(value) : []) {
    const count = found.length
    if (NOT_MONSTERS.test(key)) continue
    if (typeof inner === 'string' && BACKUP_KEY.test(key)) searchStored(key, inner, found)
    else search(inner, found, key)
    if (found.length === count && Array.isArray(value) && isData(inner) && !inner.type && !inner.model)
      strays.push(inner)
  }
  if (found.length === before && name !== 'monster') return
  for (const record of strays)
    found.push({ record, fault: () => refuse('It has no hit points or ability scores, as a creature would.') })
}

/** Improved Initiative's older backups hold each creature as a string of JSON. */
function searchStored(key: string, text: string, found: Found[]): void {
  try {
    search(parseJson(text), found)
  } catch (error) {
    found.push({
      record: { name: key },
      fault() {
        throw error
      },
    })
  }
}

export function jsonEntries(root: unknown, outside: Known): Entry[] {
  if (at(root, 'format') === OWN_FORMAT && (num(at(root, 'version')) ?? 0) > OWN_VERSION) {
    refuse('It was exported by a newer Leadscreen. Update this one to read it.')
  }
  if (at(root, 'format') === PACK_FORMAT) refuse('It is a pack. Open it in Homebrew, under Packs.')
  const found: Found[] = []
  search(root, found)
  const parts = partsIn(root)
  outside.share?.(parts)
  if (found.length === 0 && parts.size > 0)
    throw new NoCreature(
      'It holds lairs, templates or actions, but not their creatures. Import it together with the file of creatures.',
    )
  const known = { ...outside, shared: (key: string) => parts.get(key) ?? outside.shared?.(key) }
  const readFiveTools = fiveToolsReader(
    found.map(({ record }) => record),
    known,
  )
  const readers = {
    'Improved Initiative': readImprovedInitiative,
    Foundry: readFoundry,
    Leadscreen: (whole: Data) => ({ whole }),
    'Open5e v2': readOpen5eV2,
    'Open5e v2 fixture': (row: Data) => readOpen5eFixture(row, known),
    'Tetra-cube': readTetraCube,
    'D&D Beyond': readBeyond,
    'Open5e v1': readOpen5eV1,
    '5e SRD API': readOpen5eV1,
    '5etools': readFiveTools,
    Obsidian: (record: Data) => readObsidian(record, known),
    JSON: (record: Data) => readObsidian(record, known),
  }
  // A backup can hold one creature under both its old key and its new one.
  const unique = new Map(
    found.map((one, index) => [str(one.record.Id) ? `${str(one.record.Id)}|${str(one.record.Name)}` : index, one]),
  )
  return [...unique.values()].map(({ record, fault }) => {
    const format = formatOf(record) ?? 'JSON'
    return {
      name: str(list(record.name ?? record.Name ?? at(record.fields, 'name'))[0]),
      format,
      source: () => JSON.stringify(record, null, 1),
      read: fault ?? (() => readers[format](record)),
    }
  })
}
