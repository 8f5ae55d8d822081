// Traits and actions from running text, where only the look of a line says that a new one starts.
import type { Feature } from '../../../shared/statblock'
import { ATTACK_START, SPELL_LINE } from '../build/features'
import type { Draft } from '../draft'
import { unwrap, type Line } from './lines'

const SECTION =
  /^(?:special )?(trait|abilitie|feature|action|attack|bonus|reaction|legendary|mythic|lair|villain)s?(?: ?actions?)?(?: \(.{1,40}\))?[:.]?$/i

export function sectionOf({ text }: Pick<Line, 'text'>): Feature['section'] | undefined {
  // A wrapped sentence can leave "actions." alone on a line.
  if (/\.$|^(?:attacks?|action|reaction|trait|features?|abilities|lair|bonus|bonus action):?$/.test(text))
    return undefined
  const word = SECTION.exec(text.length < 60 ? text.replace(/^(\w) (?=\w{3})/, '$1') : '')?.[1]?.toLowerCase()
  if (word === 'abilitie' || word === 'feature') return 'trait'
  if (word === 'attack') return 'action'
  return word === 'villain' ? 'legendary' : (word as Feature['section'] | undefined)
}

const SMALL_WORD = /^(?:of|the|and|or|in|on|to|a|an|with|from|for|by|at|as|into|against|without|upon|&|[-–—])$/
const NOT_A_NAME =
  /^(?:hit|miss|hit or miss|(?:first |second |subsequent )?failures?(?: or success| by .*)?|success|trigger|response|dc|roll|(?:melee|ranged) .*attack(?: roll)?|\w+ saving throw|legendary action uses|[\d–-]+)$/i
const ATTACK = new RegExp(`${ATTACK_START.source}|^\\w+ saving throw:`, 'i')

const NUMBERED = /^((?:Villain )?Action \d: ?[^.!?]{2,60}[!?]?)\.? ?(.*)/

const isTitle = (text: string): boolean => {
  const bare = text.replace(/ ?\([^()]*\)|,? ?\+ ?\d\b/g, '').trim()
  const words = bare.split(' ')
  const titled = words.every((word) => /^\p{Lu}[^\d]*$/u.test(word) || SMALL_WORD.test(word))
  return words.length <= 7 && titled && /^\p{Lu}/u.test(bare) && !text.startsWith('(')
}

/** "**Ferrymen** know every channel": the words in bold start a sentence, and name nothing. */
const isBoldLore = ({ text, lead }: Pick<Line, 'text' | 'lead'>): boolean =>
  /\p{L}$/u.test(lead) &&
  /^,? [a-z]/.test(text.slice(lead.length)) &&
  !RULES_TALK.test(text) &&
  !/attack|advantage|\dd\d/i.test(text)

export function featureStart({ text, lead }: Pick<Line, 'text' | 'lead'>): Pick<Feature, 'name' | 'text'> | undefined {
  if (SPELL_LINE.test(text) || isBoldLore({ text, lead })) return undefined
  const [, numbered, told = ''] = NUMBERED.exec(text) ?? []
  if (numbered) return { name: numbered, text: told }
  const [whole = '', name = ''] = lead
    ? [lead, lead.replace(/ ?[.:]$/, '')]
    : (/^((?:[^.:!?()]|\([^()]{1,80}\)){2,70}[!?]?)(?:\.|:|(?<=[!?])|(?<=[a-z)]) (?=(?:Melee|Ranged)[\w ]{0,24} Attack))/.exec(
        text,
      ) ?? [])
  const [note = '', usage = ''] = /^ ?(\([^()]{1,80}\))[.:]/.exec(text.slice(whole.length)) ?? []
  const rest = text.slice(whole.length + note.length).replace(/^[.:]?\s*/, '')
  if (!name || NOT_A_NAME.test(name)) return undefined
  // Homebrew often leaves all but the first word in lower case.
  const short =
    /^\p{Lu}\S*(?: [^\s\d]+){1,2}(?: \(.*\))?$/u.test(name) &&
    /^[A-Z]/.test(rest) &&
    !/^(?:It|The|This|If|On|A|An|Each|They|He|She)\b/.test(name)
  const named =
    lead ||
    isTitle(name) ||
    short ||
    ((/^[a-z]/.test(name) ? ATTACK_START : ATTACK).test(rest) && name.length < 40) ||
    /\((?:recharge|\d\/day|costs)/i.test(name)
  return named ? { name: `${name} ${usage}`.trim(), text: rest } : undefined
}

const ENDS_SENTENCE = /(?:[.!?:]["”')]?|\*)$/
const LEADS_ON = /(?:[,;(-]|\b(?:the|an?|of|to|and|or|is|has|with|its|casts?|uses?|in|by))$/
const WIDEST_COLUMN = 140
const RULES_TALK =
  /\b(?:target|creatures?|sav(?:e|es|ing)|damage|DC|turns?|hit points|spells?|actions?|effects?|feet|ft|this attack|penalty)\b/i

/** A name whose note in brackets runs on to the next line. */
function mendNames(lines: Line[]): Line[] {
  const mended: Line[] = []
  for (const line of lines) {
    const last = mended.at(-1)
    if (last && /^[^.()]{2,50}\([^()]{0,60}$/.test(last.text) && /^[^()]{0,60}\)\./.test(line.text)) {
      mended[mended.length - 1] = { ...last, text: unwrap(last.text, line.text) }
    } else mended.push(line)
  }
  return mended
}

export function readFeatures(draft: Draft, all: Line[]): void {
  const lines = mendNames(all)
  const bold = lines.some((line) => line.lead && featureStart(line))
  const wrapped = !bold && lines.filter(({ text }) => /^[a-z]/.test(text)).length > 0
  const lastStart = lines.findLastIndex((line) => (line.lead || !bold) && featureStart(line))
  const width = all.reduce((widest, { text }) => Math.max(widest, text.length), 0)
  let section: Feature['section'] | undefined = 'trait'
  let feature: Feature | undefined
  let previous = ''
  let inList = false

  lines.forEach((line, index) => {
    const text = line.text.replaceAll('\t', ' ')
    const finished = !feature || ENDS_SENTENCE.test(previous.slice(-4)) || inList || line.gap || line.bullet
    const heading = finished || /^[A-Z]/.test(text) ? sectionOf(line) : undefined
    const named = featureStart({ ...line, text })
    // A writer can forget a full stop, but a column's edge leaves no line far shorter than the rest.
    const unstopped = (width > WIDEST_COLUMN || previous.length < width * 0.6) && !LEADS_ON.test(previous)
    const opens =
      finished || ATTACK_START.test(named?.text ?? '') || (unstopped && isTitle(named?.name ?? '') && named?.text)
    const option = /^breath weapons/i.test(feature?.name ?? '') && / breath$/i.test(named?.name ?? '')
    const start = (line.lead || (!bold && opens)) && !option ? named : undefined
    const title =
      line.heading > 0 || (finished && (!inList || line.gap) && !line.lead && !/[.,:;]/.test(text) && isTitle(text))
    const lore =
      feature &&
      index > lastStart &&
      (line.gap || isBoldLore(line)) &&
      !line.bullet &&
      !SPELL_LINE.test(text) &&
      /^[A-Z]/.test(text) &&
      !RULES_TALK.test(text)
    const goesOn =
      (!finished || /^[a-z]/.test(text) || (wrapped && !line.gap && !inList) || (inList && previous.endsWith(','))) &&
      !line.bullet
    previous = text

    if (heading) {
      section = heading
      feature = undefined
      const uses = heading === 'legendary' && /\((\d+)/.exec(text)?.[1]
      if (uses) draft.fields.legendaryActions = uses
      // Only one villain action can be taken in a round.
      else if (/^villain/i.test(text)) draft.fields.legendaryActions ??= '1'
    } else if (title && section && ATTACK.test(lines[index + 1]?.text ?? '')) {
      draft.features.push((feature = { section, name: text, text: '' }))
    } else if (!section || (title && !start) || (lore && !start)) {
      section = feature = undefined
      // A title with nothing under it heads the next creature's group.
      if (!title || lines.slice(index + 1, index + 4).some((next) => /[.:]/.test(next.text)))
        addNote(draft, line, title)
    } else if (start || !feature || (line.bullet && section === 'lair')) {
      draft.features.push((feature = { section, name: '', text, ...start }))
    } else {
      const joins = !feature.text || (goesOn && !option && !SPELL_LINE.test(text))
      feature.text = joins ? unwrap(feature.text, text) : `${feature.text}\n${text}`
      inList = SPELL_LINE.test(text) || (inList && joins)
      return
    }
    inList = false
  })
}

export function addNote({ notes }: Draft, { text, gap }: Line, title = false): void {
  const last = notes.at(-1)
  if (
    last &&
    !title &&
    !last.startsWith('#') &&
    (/^[a-z]/.test(text) || (!gap && !ENDS_SENTENCE.test(last.slice(-4))))
  ) {
    notes[notes.length - 1] = unwrap(last, text)
  } else notes.push(title ? `### ${text}` : text)
}
