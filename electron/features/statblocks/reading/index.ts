// Reads each feature's text once, into the data of `shared/activity.ts`. What is not understood is never guessed at.
import { readingSchema, type Activity, type Reading, type Trait } from '../../../../shared/activity'
import { jsonCopy, oncePer } from '../../../../shared/collections'
import type { Feature } from '../../../../shared/statblock'
import { bareName } from '../../../../shared/words'
import { readAttackLine } from './attackLine'
import { sentencesIn } from './cursor'
import { kinAmong } from './kin'
import { readProse } from './prose'
import { readRend, withRend } from './rend'
import { readRoutines } from './routines'
import { explainQuality, qualitiesOf, readTrait, type Readable } from './traits'
import { DICE, packed } from './vocabulary'

/** A longer text is all left to the GM. */
const LONGEST_TEXT = 6000
const LISTED = new RegExp(`^(?<name>[a-z ]{1,40}) (?<dice>${DICE})$`, 'i')
const NOTHING: Reading = { activities: [], routines: [], traits: [], unread: [] }

const sentencesOf = (text: string) => (text.length > LONGEST_TEXT ? [] : sentencesIn(text))
const tagName = (name: string) => bareName(name).trim().slice(0, 100) || 'Effect'

/** Past a limit of the schema, such as a hundred results, it is all left to the GM. Unset fields are dropped. */
function checked(parts: Partial<Reading>, text: string): Reading {
  const reading = jsonCopy({ ...NOTHING, ...parts })
  const { data } = readingSchema.safeParse(reading)
  const isRead = data && data.activities.length + data.routines.length + data.traits.length > 0
  return isRead ? data : { ...NOTHING, unread: text.trim() ? [text] : [] }
}

/** For text that belongs to no stat block. `name` is for a tag that it gives. */
export const readActivities = (text: string, name: string): Activity[] =>
  checked(readProse(sentencesOf(text), tagName(name), false), text).activities

/** A correction holds for the text that it was made for. */
const correctionOf = ({ correction, text }: Feature) => (correction?.text === text ? correction.reading : undefined)

const knownTrait = ({ name, text, section }: Feature) =>
  section === 'trait' ? readTrait(sentencesOf(text), name) : undefined

/** What needs no other feature to be understood. */
const readAlone = oncePer((feature: Feature): Reading => {
  const { name, text, section } = feature
  const known = readRend(text) ?? knownTrait(feature)
  return checked(known ?? readProse(sentencesOf(text), tagName(name), section === 'trait'), text)
})

const isAbout = (feature: Feature, name: string) => bareName(feature.name).toLowerCase() === name.toLowerCase()

const contextOf = oncePer((block: Readable) => ({
  kin: kinAmong(block.features, (feature) => (correctionOf(feature) ?? readAlone(feature)).activities),
  qualities: qualitiesOf(block),
  readings: new WeakMap<Feature, Reading>(),
}))

/** 3.5e's Trample says "Reflex DC 25 half", and leaves the dice to the line of Special Attacks. */
function withListedDamage(reading: Reading, feature: Feature, { details }: Readable): Reading {
  const [activity] = reading.activities
  if (!activity?.save?.half || activity.results.some(({ kind }) => kind === 'damage')) return reading
  const listed = details.find(({ label }) => label === 'Special Attacks')?.text.split(', ') ?? []
  const { dice } =
    listed.map((item) => LISTED.exec(item)?.groups).find((one) => isAbout(feature, one?.name ?? '')) ?? {}
  if (!dice) return reading
  return {
    ...reading,
    activities: [
      { ...activity, results: [{ kind: 'damage', on: 'failure', dice: packed(dice) }, ...activity.results] },
    ],
  }
}

function read(feature: Feature, block: Readable): Reading {
  const { kin, qualities } = contextOf(block)
  const sentences = sentencesOf(feature.text)
  const quality = qualities.find(({ name }) => isAbout(feature, name))
  if (quality) return checked(explainQuality(quality.trait, sentences), feature.text)
  const line = readAttackLine(sentences, feature, kin)
  if (line) return checked(withRend(line, block.features), feature.text)
  const alone = withListedDamage(readAlone(feature), feature, block)
  const routines = feature.section !== 'trait' && alone.activities.length === 0 && readRoutines(sentences, kin)
  return routines ? checked(routines, feature.text) : alone
}

/** What the text says, whatever the GM has corrected. */
export function readingOfText(feature: Feature, block: Readable): Reading {
  const { readings } = contextOf(block)
  const reading = readings.get(feature) ?? read(feature, block)
  readings.set(feature, reading)
  return reading
}

export const readingOf = (feature: Feature, block: Readable): Reading =>
  correctionOf(feature) ?? readingOfText(feature, block)

/** Every creature at the table is asked for its traits. Most are plain prose, which is slow to read and gives none. */
const mayGiveTrait = (feature: Feature, block: Readable) =>
  feature.section === 'trait' &&
  (feature.correction || contextOf(block).qualities.some(({ name }) => isAbout(feature, name)) || knownTrait(feature))

/** Those of its features, and 3.5e's Special Qualities that have no feature. */
export const traitsIn = oncePer((block: Readable): { name: string; trait: Trait; feature?: Feature }[] => [
  ...block.features.flatMap((feature) =>
    mayGiveTrait(feature, block)
      ? readingOf(feature, block).traits.map((trait) => ({ name: bareName(feature.name), trait, feature }))
      : [],
  ),
  ...contextOf(block).qualities.filter(({ name }) => !block.features.some((feature) => isAbout(feature, name))),
])
