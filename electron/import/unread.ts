// A file that gives no creature either has none, or has one in a form that is not read. The GM is told which.
import { Refusal, refuse } from '../../shared/refusal'

/** Nothing is wrong with the file. */
export class NoCreature extends Refusal {}

const SIGNS = [
  /hit[ _-]?points?|\b(?:max_?)?hp\b|hit[ _]?dice|"health"/i,
  /armou?r[ _-]?class|\bac\b/i,
  /\b(?:str|strength)\b[^]{0,200}\b(?:dex|dexterity)\b|\bdex(?:terity)?\b[^]{0,200}\bstr(?:ength)?\b/i,
  /challenge|\bcr\b/i,
]
/** Scores with their modifiers look the same in every language. */
const SCORES = /(?:\d\d? ?\([+−–-]?\d\d?\)[^\d]{0,20}){4}/

export const seemsACreature = (text: string): boolean =>
  SCORES.test(text) || SIGNS.filter((sign) => sign.test(text)).length >= 2

export function refuseUnread(text: string): never {
  if (/^\s*https?:\/\/\S+\s*$/.test(text)) {
    refuse(
      /dndbeyond/.test(text)
        ? 'It is a link, and nothing is fetched. Open character-service.dndbeyond.com/character/v5/character/ with the character’s number after it, and paste what it shows. The character must be public.'
        : 'It is a link, and nothing is fetched. Open the page, copy the stat block, and paste that.',
    )
  }
  if (/[,;\t]/.test(text) && !/[\d\n{]/.test(text.trim()) && seemsACreature(text))
    throw new NoCreature('It is a table’s header, with no rows under it.')
  const isData = /^\s*(?:[[{]|<(?!!doctype html|html|body))/i.test(text)
  if (!seemsACreature(text)) {
    throw new NoCreature(
      isData
        ? 'It holds no creature: nothing in it has hit points and ability scores. Export the creature itself from its tool.'
        : 'No creature was found in it. A stat block needs its Armor Class and Hit Points lines, and a table needs a header with “name” and columns such as “ac” and “hp”.',
    )
  }
  return refuse(
    isData
      ? 'It seems to be about a creature, in a format that Leadscreen does not read. Export it from its tool as Markdown or CSV, or copy the stat block as the tool shows it and paste that.'
      : 'It seems to be about a creature, but no stat block could be made out. Put the name, “Armor Class 12” and “Hit Points 9” each on a line of its own, with the labels in English. A table needs a “name” column.',
  )
}
