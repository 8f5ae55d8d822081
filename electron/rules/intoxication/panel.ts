import type { Id } from '../../../shared/basics'
import { alike } from '../../../shared/collections'
import type { CommandOf } from '../../../shared/commands'
import type { Action, Badge, ListItem, Panel, PanelPart } from '../../../shared/views/panel'
import { durationText, listed } from '../../../shared/words'
import type { World } from '../../core/engine/game'
import { sheetOf } from '../../core/creatures/sheet'
import type { Creature } from '../../core/engine/state'
import { DRUNK, REELING } from './antics'
import { isOutOfControl } from './effects'
import { featEnds } from './feat'
import { drinker, isImmune, isSober, LAST_STAGE, pointsText, REF, thresholdOf } from './rule'
import { hour } from './sobering'
import { LIQUID_COURAGE, STAGES } from './tables'
import { drinkFields, HEAD, HUNG_OVER, outlookOf, stageName, stateOf, tally, toneOf } from './wording'

const stageEffects = (stage: number): string[] =>
  STAGES.slice(1, stage + 1).flatMap(({ text }) => (text ? `${text}.` : []))

export function badgesOf(creature: Creature, world: World): Badge[] {
  const { stage, points, feat, hangover } = drinker.of(creature)
  const badges: Badge[] = []
  if (!isSober(creature)) {
    const hint = `${stateOf(creature)}. Points: ${tally(creature, world)}.`
    const name = stageName(stage)
    const label = `${name} · ${pointsText(points)} ${points === 1 ? 'pt' : 'pts'}`
    const gauge = { value: stage, max: LAST_STAGE }
    badges.push({
      label,
      icon: 'drink',
      tone: toneOf(stage),
      gauge,
      hint,
      players: stage > 0 ? name : undefined,
      playersText: stageEffects(stage).join(' '),
      ref: REF,
    })
  }
  if (feat) {
    const until = featEnds.until(world, creature)
    const hint = feat.boons[feat.boon ?? -1]?.text
    badges.push({
      label: feat.name,
      tone: 'good',
      hint,
      until,
      players: feat.name,
      playersText: hint,
      playersKnowWhen: true,
      ref: REF,
    })
  }
  if (hangover !== undefined) {
    badges.push({
      label: 'Hung over',
      icon: 'drink',
      tone: 'warn',
      hint: HUNG_OVER,
      players: 'Hung over',
      playersText: HUNG_OVER,
      ref: REF,
    })
  }
  return badges
}

const rollAction = (creature: Id, roll: CommandOf<'drink.roll'>['roll'], label: string, hint?: string): Action => ({
  label,
  hint,
  command: { type: 'drink.roll', creature, roll },
})

/** Buttons for its turn. */
export function deedsOf(creature: Creature): Action[] {
  const { id } = creature
  const { stage, wildMagic } = drinker.of(creature)
  const deeds: Action[] = []
  if (stage >= DRUNK || wildMagic > 0) {
    deeds.push({ label: 'Cast a spell', command: { type: 'creature.does', creature: id, deed: 'cast' } })
  }
  if (stage >= REELING) {
    deeds.push(rollAction(id, 'balance', 'Stumble', 'DC 14 Dex save or prone'))
    deeds.push(rollAction(id, 'direction', 'Stagger', 'Past half speed, a d8 sets the direction'))
  }
  return deeds
}

function itemsOf(creature: Creature, world: World): ListItem[] {
  const { id } = creature
  const { feat, hangover, taken } = drinker.of(creature)
  const end = (what: string): Action => ({
    label: 'End it now',
    command: { type: 'drink.end', creatures: [id], what },
    rare: true,
  })
  const items: ListItem[] = []
  if (isOutOfControl(creature)) {
    const actions = [
      rollAction(id, 'carouse', 'Carouse'),
      rollAction(id, 'clarity', 'Clarity', 'A DC 15 Wis check buys 1d4 minutes'),
    ]
    items.push({ title: 'Out of control', text: 'You decide what it does, until it is sober', tone: 'bad', actions })
  }
  if (feat) {
    const price =
      alike(feat.changes, LIQUID_COURAGE.changes) && 'disadvantage on Wis and Dex saves, and on Int and Wis checks'
    const again = feat.boons.length > 1 ? [{ ...rollAction(id, 'boon', 'Reroll or pick'), rare: true }] : []
    items.push({
      title: feat.name,
      text: [feat.boons[feat.boon ?? -1]?.text, price].filter(Boolean).join('; '),
      tone: 'good',
      until: featEnds.until(world, creature),
      actions: [...again, end('feat')],
    })
  }
  const potent = isSober(creature) ? [] : taken.filter(({ changes }) => changes.length > 0).map(({ name }) => name)
  if (potent.length > 0) items.push({ title: listed(potent), text: 'Its own effects last until the creature is sober' })
  if (hangover !== undefined)
    items.push({ title: 'Hangover', text: HUNG_OVER, tone: 'warn', actions: [end('hangover')] })
  return items
}

/** What comes next, and then what its stages do. */
function linesOf(creature: Creature, world: World): PanelPart[] {
  const left = hour.left(world, creature)
  const next = `${outlookOf(creature, world)}${left ? ` Loses 2 in ${durationText(left)}.` : ''}`
  const effects = stageEffects(drinker.of(creature).stage)
  const texts: PanelPart[] = [{ part: 'text', text: next }]
  return effects.length > 0 ? [...texts, { part: 'text', text: effects.join(' '), tone: 'plain' }] : texts
}

export function panelOf(creature: Creature, world: World): Panel {
  const { id } = creature
  const { stage, points, wildMagic, hangover, feat } = drinker.of(creature)
  const head = { ...HEAD, title: 'Drink', quiet: stage === 0 && points === 0 && hangover === undefined && !feat }
  if (head.quiet && isImmune(creature, world)) {
    return { ...head, parts: [{ part: 'text', text: `${creature.name} is immune to intoxication.` }] }
  }
  const max = thresholdOf(creature, world)
  const con = sheetOf(creature, world).scores.con
  const half = { label: 'half Constitution', op: 'half' as const, value: max, ref: REF }
  const actions: Action[] = [
    {
      label: 'Drink…',
      command: { type: 'drink', creatures: [id] },
      fields: drinkFields(world),
      forecast: true,
      primary: true,
    },
    {
      label: 'Set stage, points or wild magic…',
      command: { type: 'drink.set', creature: id },
      fields: [
        { name: 'stage', label: 'Stage', input: 'number', value: stage, min: 0, max: LAST_STAGE },
        { name: 'points', label: `Points (now ${pointsText(points)})`, input: 'number', min: 0, optional: true },
        { name: 'wildMagic', label: 'Own wild magic chance, %', input: 'number', value: wildMagic, min: 0, max: 1000 },
      ],
      rare: true,
    },
    ...(points + stage > 0
      ? [{ label: 'Sober up now', command: { type: 'drink.end' as const, creatures: [id], what: 'all' }, rare: true }]
      : []),
  ]
  const meter: PanelPart[] = [
    { part: 'gauge', label: 'Points', value: points, max, text: tally(creature, world), tone: toneOf(stage) },
    { part: 'numbers', numbers: [{ label: 'Threshold', value: max, terms: [...con.terms, half] }] },
    ...linesOf(creature, world),
  ]
  return {
    ...head,
    status: stateOf(creature),
    tone: stage > 0 ? toneOf(stage) : undefined,
    parts: [...meter, { part: 'list', items: itemsOf(creature, world) }, { part: 'actions', actions }],
  }
}
