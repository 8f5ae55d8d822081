// A track: a house rule that the GM writes as data.
import { z } from 'zod'
import { ROUND } from '../basics'
import { changeSchema } from '../effects'
import { ability, damageType, key, line, linkId, name, seconds, text } from '../fields'
import { FORMULA_LENGTH } from './formula'
import { HOMEBREW_LIMITS } from './kinds'

const formula = z.union([z.string().max(FORMULA_LENGTH), z.number()]).meta({ id: 'formula' })
const every = seconds.min(ROUND, 'The shortest time is one round').describe('In seconds')
const on = <const On extends string, Shape extends z.ZodRawShape>(word: On, shape: Shape) =>
  z.object({ on: z.literal(word), ...shape })
const does = <const Does extends string, Shape extends z.ZodRawShape>(word: Does, shape: Shape) =>
  z.object({ do: z.literal(word), ...shape })

const triggerSchema = z.discriminatedUnion('on', [
  on('button', {}),
  /** Any save but the track's own. */
  on('save', { result: z.enum(['failed', 'passed']), ability: ability.optional() }),
  on('damage', { type: damageType.optional() }),
  on('dropped', {}),
  on('allyDropped', {}),
  on('turn', {}),
  on('rest', { kind: z.enum(['short', 'long']).optional() }),
  /** On entering, and with `every` again while it stays. */
  on('zone', { every: every.optional() }),
  /** Any zone that holds one of the track's movers. */
  on('zoneLeft', {}),
  on('fight', { edge: z.enum(['start', 'end']) }),
  on('session', {}),
  on('time', { every }),
  on('cure', { cure: z.enum(['lesser', 'greater', 'disease']).optional() }),
])

const resultSchema = z
  .discriminatedUnion('do', [
    does('raise', { amount: formula }),
    does('lower', { amount: formula }),
    does('set', { amount: formula }),
    does('table', { table: key, lasts: seconds.optional() }),
    does('condition', { name, lasts: seconds.optional() }),
    does('damage', { amount: formula, type: damageType.optional() }),
    does('exhaustion', {}),
    does('death', {}),
    does('restart', {}),
    does('remind', { text: line.trim().min(1) }),
  ])
  .meta({ id: 'result' })

const results = z.array(resultSchema).max(HOMEBREW_LIMITS.results)

/** With a save, `results` follow a failure and `passed` a success. */
const happening = {
  save: z.object({ ability, dc: formula, passed: results.default([]) }).optional(),
  results: results.default([]),
}

const moverSchema = z.object({ id: linkId, name, when: triggerSchema, onlyIf: formula.optional(), ...happening })

/** `changes` hold while the meter is there. The rest happens each time that a move reaches it. */
const stageSchema = z.object({
  name,
  at: formula,
  changes: z.array(changeSchema).max(HOMEBREW_LIMITS.changes).default([]),
  ...happening,
})

export const trackSchema = z.object({
  id: key.max(100).regex(/^[\p{L}\p{N}-]+$/u, 'An id has only letters, digits and hyphens'),
  name,
  about: text.default(''),
  scope: z.enum(['characters', 'everyone', 'party']).default('characters'),
  min: formula.default('0'),
  max: formula,
  start: formula.default('0'),
  /** The end of the meter at which the stages lie. */
  worse: z.enum(['high', 'low']).default('high'),
  /** Each stage keeps the effects of those before it. */
  stacks: z.boolean().default(true),
  players: z.enum(['nothing', 'stage', 'meter']).default('nothing'),
  /** Players see it on a creature only once the GM reveals it. */
  secret: z.boolean().default(false),
  movers: z.array(moverSchema).max(HOMEBREW_LIMITS.movers).default([]),
  stages: z.array(stageSchema).max(HOMEBREW_LIMITS.stages).default([]),
})

export type Written = z.infer<typeof formula>
export type Trigger = z.infer<typeof triggerSchema>
export type Result = z.infer<typeof resultSchema>
export type Mover = z.infer<typeof moverSchema>
export type Stage = z.infer<typeof stageSchema>
export type Happening = Pick<Mover, 'save' | 'results'>
export type Track = z.infer<typeof trackSchema>
