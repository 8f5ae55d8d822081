// The links and rolls of one line, and the buttons that stand for them.
import { syntaxTree } from '@codemirror/language'
import type { EditorState, Line } from '@codemirror/state'
import { linkKey, linksIn, PICTURE, wordsOf, type LinkKind, type WrittenLink } from '../../../../shared/noteLinks'
import type { WrittenRoll } from '../../../../shared/noteRolls'
import { capital } from '../../../../shared/words'
import { host, linkTargets, type Press } from './host'
import type { ButtonLook } from './widgets'

export interface Pressable {
  from: number
  to: number
  look: ButtonLook
  press: Press
  /** A second button, after the first. */
  use?: { look: ButtonLook; press: Press }
}

const USES: Partial<Record<LinkKind, string>> = { encounter: 'Start', handout: 'Show', table: 'Roll' }

export function isInCode(state: EditorState, at: number): boolean {
  const { name } = syntaxTree(state).resolveInner(at, 1)
  return name.includes('Code') || name === 'URL'
}

function fromLink(link: WrittenLink, state: EditorState): Pressable {
  const { from, to, name, heading } = link
  const target = state.field(linkTargets).get(linkKey(name))
  const words = wordsOf(link) + (link.label ? '' : heading.replaceAll('#', ' › '))
  const title = target ? `${capital(target.kind)}: ${target.title}` : 'Make this page'
  const look = { words, title, class: target === null ? 'bare note-link missing' : 'bare note-link' }
  const press: Press = { on: 'link', name, heading, target: target ?? null }
  const verb = target && USES[target.kind]
  if (!target || !verb) return { from, to, look, press }
  const useLook = { words: verb, class: 'note-use', title: `${verb} ${target.title}` }
  return { from, to, look, press, use: { look: useLook, press: { on: 'use', target } } }
}

function fromRoll(roll: WrittenRoll, text: string): Pressable {
  const title = 'dice' in roll ? 'Roll it' : 'Call for it from the party'
  const look = { words: text.slice(roll.from, roll.to), title, class: 'bare note-roll' }
  return { from: roll.from, to: roll.to, look, press: { on: 'roll', roll } }
}

export function pressablesIn(state: EditorState, line: Line): Pressable[] {
  const links = linksIn(line.text).map((link) => fromLink(link, state))
  const pictures = [...line.text.matchAll(PICTURE)].map(({ 0: all, index }) => ({
    from: index,
    to: index + all.length,
  }))
  const taken = [...links, ...pictures]
  const rolls = state
    .facet(host)
    .rollsIn(line.text)
    .filter((roll) => !taken.some(({ from, to }) => from < roll.to && roll.from < to))
    .map((roll) => fromRoll(roll, line.text))
  return [...links, ...rolls]
    .map((one) => ({ ...one, from: line.from + one.from, to: line.from + one.to }))
    .filter(({ from }) => !isInCode(state, from))
}

/** The quoted lines around this one. A line without its own ">" is not read out, although Markdown would count it. */
export function quoteAround({ doc }: EditorState, number: number): { first: Line; text: string } | undefined {
  const isQuoted = (at: number) => at >= 1 && at <= doc.lines && /^\s*>/.test(doc.line(at).text)
  if (!isQuoted(number)) return undefined
  let [first, last] = [number, number]
  while (isQuoted(first - 1)) first--
  while (isQuoted(last + 1)) last++
  return { first: doc.line(first), text: doc.sliceString(doc.line(first).from, doc.line(last).to) }
}
