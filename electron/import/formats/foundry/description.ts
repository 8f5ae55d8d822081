// Foundry's descriptions: HTML with `[[…]]`, `@…[…]` and `&Reference[…]`, which the sheet fills in when it shows them.
import { ABILITY_NAMES, SKILLS } from '../../../../shared/basics'
import { capital, plusMinus } from '../../../../shared/words'
import { damageText } from '../../build/features'
import { abilityNamed } from '../../build/values'
import { at, joined, list, num, own, str } from '../../data'
import { plainText } from '../../markup'
import { damageSentence, type Activity } from './activities'
import { formula, skillNamed, variable, type Actor, type Item } from './actor'

export interface Context {
  actor: Actor
  item?: Item
  activities: Activity[]
  /** Told of each macro that cannot be filled in. */
  unread(macro: string): void
}

function lookup({ actor, item, activities }: Context, path: string, id?: string): string | undefined {
  const activity = activities.find((one) => one.id === id) ?? activities[0]
  const stored = (key: string) => str(at(activity?.raw, key)) || str(at(item?.system, key))
  const shape = `${stored('target.template.size')}-foot ${capital(stored('target.template.type').replace('radius', 'emanation'))}`
  const count = stored('target.affects.count')
  const known: Record<string, string | undefined> = {
    name: actor.name,
    'item.name': item?.name,
    'save.dc.value': str((activity?.save ?? activities.find(({ save }) => save)?.save)?.dc),
    'healing.formula': activity?.damage[0]?.replace(/ (?:healing|temphp)$/, ''),
    'labels.description.template': shape,
    'labels.description.range': `${stored('range.value')} feet`,
    'labels.description.affects': `${count === '1' ? 'one' : count || 'each'} ${stored('target.affects.type') || 'creature'}`,
    'labels.toHit': activity?.attack && plusMinus(activity.attack.bonus),
  }
  return own(known, path) || stored(path) || str(variable(actor, path)) || str(at(actor.system, path)) || undefined
}

function testText(context: Context, words: string[], options: Record<string, string>, suffix: string): string {
  const saved = suffix === 'saving throw' ? context.activities.find(({ save }) => save)?.save : undefined
  const checked = context.activities.map(({ raw }) => at(raw, 'check')).find(Boolean)
  const bare = words.length === 0 && !options.ability && !options.skill
  const named = [
    ...words,
    options.ability,
    options.skill,
    ...(bare ? [at(checked, 'ability'), ...list(at(checked, 'associated'))] : []),
  ].map(str)
  const ability = named.map(abilityNamed).find(Boolean)
  const skill = named
    .filter((word) => !abilityNamed(word))
    .map(skillNamed)
    .find(Boolean)
  const written =
    options.dc ?? words.find((word) => num(word)) ?? (bare ? (saved?.dc ?? at(checked, 'dc.formula')) : undefined)
  const dc = num(formula(context.actor, written))
  const name = ABILITY_NAMES[ability ?? own(SKILLS, skill ?? '') ?? 'con']
  return joined(
    [
      dc ? `DC ${dc}` : '',
      bare && saved ? saved.ability : name,
      skill && `(${capital(skill)})`,
      (options.format === 'long' || words.includes('long')) && suffix,
    ],
    ' ',
  )
}

function damageMacro(
  { actor, activities }: Context,
  words: string[],
  options: Record<string, string>,
): string | undefined {
  const extended = words.includes('extended') || options.format === 'extended'
  const terms = words.filter((word) => !/^(?:average|extended|long|short|temp|healing|temphp)$/.test(word))
  const written = options.formula ?? terms.filter((word) => /^[\d@+(-]|^d\d/.test(word)).join('')
  const type = options.type ?? terms.filter((word) => /^[a-z]{3,}$/i.test(word)).join(' or ')
  const activity =
    activities.find(({ id }) => id === options.activity) ?? activities.find(({ damage }) => damage.length > 0)
  const dice = written && formula(actor, written, { mod: activity?.mod ?? 0 })
  const parts = written ? list(dice && damageText(dice, type)).map(str) : (activity?.damage ?? [])
  if (parts.length === 0) return undefined
  return extended ? `Hit: ${damageSentence(parts)}` : damageSentence(parts).replace(/(?: healing| temphp)? damage$/, '')
}

function macroText(context: Context, body: string, label?: string): string | undefined {
  const { actor, activities } = context
  const [command = '', ...rest] = body.replace(/#.*/, '').trim().split(/\s+/)
  const options = Object.fromEntries(
    rest.filter((word) => word.includes('=')).map((word) => word.replaceAll('"', '').split('=', 2)),
  ) as Record<string, string>
  const words = rest.filter((word) => !word.includes('='))
  if (command === 'lookup') {
    const found = lookup(context, words.find((word) => word.startsWith('@'))?.slice(1) ?? '', options.activity) ?? label
    const style = options.style ?? words.at(-1)
    if (style === 'lowercase') return found?.toLowerCase()
    return found && style === 'capitalize' ? capital(found) : found
  }
  if (label) return label
  if (command === '/attack') {
    const attack = (activities.find(({ id }) => id === options.activity) ?? activities.find((one) => one.attack))
      ?.attack
    const bonus = num(options.formula ?? words[0])
    if (bonus !== undefined) return plusMinus(bonus)
    return attack && (/extended/.test(body) ? attack.text.replace(/\.$/, '') : plusMinus(attack.bonus))
  }
  if (/^\/(?:damage|heal|healing)$/.test(command)) return damageMacro(context, words, options)
  if (/^\/(?:save|concentration)$/.test(command)) return testText(context, words, options, 'saving throw')
  if (/^\/(?:check|skill|tool)$/.test(command)) return testText(context, words, options, 'check')
  if (command === '/item')
    return actor.items.find(({ id }) => id && words[0]?.endsWith(`.${id}`))?.name ?? words.join(' ')
  return formula(actor, command.startsWith('/') ? words.join('') : body)?.replace(/(?<=\d)[+-]/g, ' $& ')
}

export function describe(context: Context, html: unknown): string {
  // The system's own monsters hold the rules in a secret section, and a line for the players after it.
  const secret = /^<section[^<>]{0,200}secret[^<>]{0,200}>([^]*)<\/section>/.exec(str(html))?.[1]
  const filled = (secret ?? str(html))
    .replace(
      /\[\[((?:[^[\]]|\[[^[\]]{0,40}\]){1,300})\]\](?:\{([^{}]{0,200})\})?/g,
      (macro, body: string, label?: string) => {
        const text = macroText(context, body, label)
        if (text === undefined) context.unread(macro)
        return text ?? '…'
      },
    )
    .replace(
      /(@\w{1,30}|&(?:amp;)?Reference)\[([^[\]]{0,300})\](?:\{([^{}]{0,200})\})?/gi,
      (_, kind: string, target: string, label?: string) => {
        if (label ?? kind === '@Embed') return label ?? ''
        if (kind.startsWith('&')) return target.replace(/ ?\bapply=\w+|^\w+=/g, '')
        return (
          context.actor.items.find(({ id }) => id && target.endsWith(`.${id}`))?.name ?? target.split('.').at(-1) ?? ''
        )
      },
    )
  return plainText(`<p>${filled}</p>`)
    .replace(/:(?=[+\d])(?<=Attack:|Hit:)/g, ': ')
    .replace(/,,/g, ',')
}
