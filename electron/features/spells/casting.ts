// Casting a spell: what it costs, and how it is set going.
import type { Json } from '../../../shared/basics'
import { jsonCopy } from '../../../shared/collections'
import type { CommandOf } from '../../../shared/commands'
import { refuse } from '../../../shared/refusal'
import { listed, plural } from '../../../shared/words'
import { monstersFor } from '../../core/creatures/namesakes'
import { inFight } from '../../core/creatures/roster'
import { carryOut } from '../../core/engine/engine'
import type { Game } from '../../core/engine/game'
import { nameKey } from '../../core/engine/line'
import type { Creature } from '../../core/engine/state'
import { countersOf, payFor, spend } from '../statblocks/counters'
import { refuseIfStruckOut } from '../statblocks/features'
import type { Use } from '../statblocks/running/use'
import { REACTION } from '../statblocks/uses'
import { openArea } from './areas'
import { listingOf, numbersOf, slotLevelsOf, type Listing } from './caster'
import { CATALOGS } from './catalog'
import { mostTargets } from './catalog/targets'
import { does, manual, withResults } from './catalog/parts'
import { deliver, needsTargets } from './delivery'
import { blankSpell, spellsKnown, type KnownSpell } from './known'
import { beginSpell, endSpentSpells } from './ongoing'
import { isKnownCaster, type Casting, type Plan } from './plan'
import { printedArea } from './printedArea'
import { secondsOf } from './reading/duration'
import { spells } from './rule'
import { summonFor } from './summons'

type Cast = CommandOf<'spell.cast'>

const CANTRIP_LEVELS = [5, 11, 17]

/** One that a stat block names and no book has is still paid for. */
function spellFor(game: Game, name: string, listing: Listing | undefined): KnownSpell {
  const known = spellsKnown(game, game.deps.library).get(nameKey(name))
  if (known) return known
  if (!listing) return refuse(`There is no spell called “${name}”. Write your own in Homebrew.`)
  return {
    ...blankSpell(name),
    level: listing.level ?? 0,
    plan: () => does(manual('No book here has it. Apply it by hand.')),
  }
}

function slotFor(
  game: Game,
  caster: Creature,
  spell: KnownSpell,
  listing: Listing | undefined,
  given?: number,
): number {
  if (given !== undefined && given < spell.level)
    refuse(`${spell.name} needs a slot of level ${spell.level} or higher.`)
  if (spell.level === 0) return given ? refuse(`${spell.name} is a cantrip, and takes no slot.`) : 0
  const version = Number(
    /level (\d)|(\d)\w\w[ -]level/i
      .exec(listing?.remark ?? '')
      ?.slice(1)
      .find(Boolean),
  )
  const lowest = listing ? listing.level : slotLevelsOf(caster, game).find((level) => level >= spell.level)
  return given ?? Math.max(spell.level, version || (lowest ?? 0))
}

function pay(
  game: Game,
  caster: Creature,
  spell: KnownSpell,
  listing: Listing | undefined,
  { slot, given }: { slot: number; given?: number },
): void {
  if (listing) payFor(game, caster, listing.feature)
  const isPaidAsReaction = listing?.feature.section === 'reaction'
  if (/reaction/i.test(spell.castingTime) && inFight(game) && !isPaidAsReaction) spend(game, caster, REACTION, 1, null)
  const hasSlots = slotLevelsOf(caster, game).length > 0
  const isInnate =
    listing && listing.level === undefined && (listing.isListed || !hasSlots || listing.feature.section !== 'legendary')
  if (isInnate && (given === undefined || !hasSlots))
    return listing.counter && spend(game, caster, listing.counter, 1, null)
  if (slot === 0 || !hasSlots) return
  const counter = countersOf(caster, game).get(`slot:${slot}`)
  if (counter) spend(game, caster, counter, 1, null)
  else game.notice(`${caster.name} has no slots of level ${slot}.`)
}

function choiceFor({ name, choices, usual }: KnownSpell, given: string | undefined): string {
  if (!choices) return ''
  const choice = given === undefined && usual ? choices[0] : choices.find((one) => one === given)
  return choice ?? refuse(`For ${name}, choose ${listed(choices, 'or')}.`)
}

/** A request from a phone has only its choice, in words, to name a form or a summons. */
function blockFor(game: Game, spell: KnownSpell, plan: Plan, { block, choice }: Cast): string | undefined {
  if (block || !choice || spell.choices || !(plan.shape ?? plan.summons)) return block
  const monster = monstersFor(game, game.deps.library).find(({ name }) => nameKey(name) === nameKey(choice))
  return monster?.id ?? refuse(`The bestiary has no “${choice}”.`)
}

function withShape(game: Game, plan: Plan, block: string | undefined): Plan {
  if (!plan.shape) return plan
  const on = plan.activity.save ? 'failure' : 'use'
  if (block === undefined)
    return withResults(plan, { ...manual('No form was named, so its numbers are unchanged.'), on })
  if (!game.deps.library.block(block)) refuse('That monster is no longer in the bestiary.')
  return { ...plan, riders: { ...plan.riders, shape: { block, rule: plan.shape } } }
}

function useOf(caster: Creature, spell: KnownSpell, casting: Casting, plan: Plan, concentrates: boolean): Use {
  const meetsResistance = /^yes(?! \(harmless)/i.test(spell.resistance ?? '')
  return {
    user: caster.id,
    name: spell.name,
    title: `${caster.name}’s ${spell.name}`,
    key: `spell:${nameKey(spell.name)}`,
    activity: plan.activity,
    spell: { casterLevel: meetsResistance ? casting.casterLevel : undefined },
    lasting: {
      heldBy: concentrates ? caster.id : undefined,
      spell: { name: spell.name, level: casting.slot },
      public: isKnownCaster(caster),
      riders: plan.riders && (jsonCopy(plan.riders) as Json),
    },
  }
}

function warnOfTooMany(game: Game, spell: KnownSpell, casting: Casting, plan: Plan, count: number): void {
  const listedMost = spell.isPlanned ? mostTargets(CATALOGS[game.book.edition.id].targets, casting) : undefined
  const isOneAttack = plan.activity.attack && !plan.rays && !plan.activity.area
  const most = listedMost ?? (isOneAttack ? 1 : Infinity)
  if (count > most) game.notice(`This casting of ${spell.name} is for ${plural(most, 'creature')}, not ${count}.`)
}

function cast(game: Game, command: Cast): void {
  const caster = game.creature(command.creature)
  if (caster.dead) refuse(`${caster.name} is dead, and cannot cast.`)
  const listing = listingOf(caster, command.spell, game, command)
  refuseIfStruckOut(caster, listing?.feature, game)
  const spell = spellFor(game, command.spell, listing)
  // A class may have it at a lower level than the book's first.
  const level = Math.min(spell.level, listing?.level ?? spell.level)
  const slot = slotFor(game, caster, { ...spell, level }, listing, command.slot)
  const { isDerived, ...numbers } = numbersOf(caster, level, listing, game)
  const casting: Casting = {
    ...numbers,
    dc: command.dc ?? numbers.dc,
    name: spell.name,
    slot,
    steps: level === 0 ? CANTRIP_LEVELS.filter((from) => numbers.casterLevel >= from).length : slot - level,
    seconds: secondsOf(spell.duration, numbers.casterLevel),
    choice: choiceFor(spell, command.choice),
  }
  const planned = spell.plan(casting)
  const block = blockFor(game, spell, planned, command)
  const plan = withShape(game, planned, block)
  const targets = command.targets.length === 0 && plan.self ? [{ creature: caster.id }] : command.targets
  if (targets.length === 0 && needsTargets(plan)) refuse(`Say whom ${spell.name} is for, such as @jim.`)
  warnOfTooMany(game, spell, casting, plan, targets.length)
  if (game.sheet(caster).has.has('incapacitated')) game.notice(`${caster.name} is incapacitated.`)
  if (isDerived && plan.activity.save && command.dc === undefined)
    game.notice(`${caster.name} has no spell save DC, so its scores give ${casting.dc}.`)

  game.card ??= game.newId('k')
  carryOut(game, { type: 'creature.does', creature: caster.id, deed: 'cast', spell: spell.name })
  if (!command.free) pay(game, caster, { ...spell, level }, listing, { slot, given: command.slot })
  const seconds = plan.seconds === undefined ? casting.seconds : (plan.seconds ?? undefined)
  const use = useOf(caster, spell, casting, plan, plan.concentration ?? spell.concentration)
  const status = beginSpell(game, caster, use, plan, seconds)
  if (plan.summons || (block && !plan.shape)) summonFor(game, caster, use, plan, { ...command, block, seconds })
  const laying = { template: command.template, area: plan.activity.area ?? printedArea(spell) }
  if (plan.lingers && status) openArea(game, caster, status, targets, laying)
  else deliver(game, { ...use, edge: command.edge }, plan, targets)
  endSpentSpells(game)
}

spells.command('spell.cast', cast)
