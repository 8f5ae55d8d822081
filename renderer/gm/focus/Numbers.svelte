<!-- Every number explains itself. A click overrides a score or a number, and rolls a save, a check or a skill. -->
<script lang="ts" module>
  // What the GM unfolded stays so from one creature to the next.
  let wanted = $state(false)
  let allSkills = $state(false)
</script>

<script lang="ts">
  import { ABILITIES, ABILITY_NAMES, modifierOf, type Ability } from '../../../shared/basics'
  import { editionOf } from '../../../shared/editions'
  import type { Focus, Overridable, TestView } from '../../../shared/views/gm'
  import type { Derived } from '../../../shared/views/panel'
  import { capital, signed } from '../../../shared/words'
  import Explain from '../../ui/Explain.svelte'
  import Icon from '../../ui/Icon.svelte'
  import { run, view } from '../kit'
  import NumberEditor from '../kit/NumberEditor.svelte'
  import TestBonus from '../kit/TestBonus.svelte'
  import { showRoll } from '../side/report.svelte'

  /** A `brief` one leaves the room to the stat block, until the GM asks for the rest. */
  let { focus, brief }: { focus: Focus; brief: boolean } = $props()
  const whole = $derived(!brief || wanted)

  let editing = $state.raw<{ anchor: HTMLElement; creature: string; key: Overridable; label: string; value: number }>()
  const close = () => (editing = undefined)
  const { saveNames } = $derived(editionOf(view.setup.edition))
  /** Saves with names of their own are listed apart from the scores. */
  const savesApart = $derived(Object.keys(saveNames).length > 0)
  const changed = (number: Derived) => number.terms.some(({ op }) => op !== 'base')

  const modifier = (ability: Ability) =>
    focus.stats.abilities[ability] === null ? 0 : modifierOf(focus.scores[ability].value)
  /** A check that is more than its modifier would be misread beside the score, so then checks get a line. */
  const checksApart = $derived(
    ABILITIES.some((ability) => {
      const { value, edge, autoFail } = focus.checks[ability]
      return value !== modifier(ability) || edge || autoFail
    }),
  )

  const abilityOf = (skill: string) => view.setup.skills[skill] ?? 'wis'
  /** A skill that is only its ability's check says nothing new. */
  const skills = $derived(
    focus.skills.filter(({ skill, value, edge }) => {
      const check = focus.checks[abilityOf(skill)]
      return allSkills || value !== check.value || edge !== check.edge
    }),
  )

  const overrider =
    (key: Overridable, label: string, { value }: Derived) =>
    (event: MouseEvent & { currentTarget: HTMLElement }) =>
      (editing = { anchor: event.currentTarget, creature: focus.id, key, label, value })

  async function roll(kind: 'save' | 'check', ability: Ability, skill?: string) {
    showRoll(await run({ type: 'roll.call', creatures: [focus.id], roll: kind, ability, skill, now: true }))
  }
</script>

{#snippet check(ability: Ability, text?: string)}
  <TestBonus test={focus.checks[ability]} {text} onclick={() => roll('check', ability)} />
{/snippet}

{#snippet save(test: TestView & { ability: Ability }, text: string)}
  <TestBonus {test} {text} onclick={() => roll('save', test.ability)} />
{/snippet}

<div class="row wrap numbers">
  {#each focus.numbers as number, index (index)}
    <Explain
      label={number.label}
      {number}
      onclick={number.key && overrider(number.key, number.label, number)}
      notes={number.key ? ['Click to override it.'] : []}
    >
      <span class="muted small">{number.label}</span>
      <b class={{ changed: number.key && changed(number) }}>
        {number.isBonus ? signed(number.value) : number.value}
      </b>
    </Explain>
  {/each}
</div>
{#if whole}<div class="scores">
    {#each ABILITIES as ability (ability)}
      {const label = $derived(ABILITY_NAMES[ability])}
      {const score = $derived(focus.scores[ability])}
      {const own = $derived(savesApart ? undefined : focus.saves.find((one) => one.ability === ability))}
      <div>
        <span class="row">
          <Explain {label} number={score} notes={['Click to override it.']} onclick={overrider(ability, label, score)}>
            <span class="eyebrow">{ability}</span>
            <b class={{ changed: changed(score) }}>{focus.stats.abilities[ability] === null ? '—' : score.value}</b>
          </Explain>
          {#if checksApart}<span class="small muted">{signed(modifier(ability))}</span>{:else}{@render check(
              ability,
            )}{/if}
        </span>
        {#if checksApart}{@render check(ability, 'check')}{/if}
        {#if own}{@render save(own, 'save')}{/if}
      </div>
    {/each}
  </div>{/if}
<div class="row wrap numbers">
  {#if whole}
    {#if savesApart}
      {#each focus.saves as test (test.ability)}{@render save(test, saveNames[test.ability] ?? test.label)}{/each}
    {/if}
    {#each skills as test (test.skill)}
      <TestBonus {test} text={capital(test.skill)} onclick={() => roll('check', abilityOf(test.skill), test.skill)} />
    {/each}
    <button class="link muted small" aria-expanded={allSkills} onclick={() => (allSkills = !allSkills)}>
      {allSkills ? 'Fewer skills' : 'All skills'}
    </button>{/if}
  {#if brief}<button class="link muted small" aria-expanded={wanted} onclick={() => (wanted = !wanted)}>
      {wanted ? 'Fold away' : 'Scores, saves and skills'}
    </button>{/if}
  {#if focus.defenses.length}<p class="row small">
      <span class="row muted shield"><Icon name="shield" size={13} /></span>{focus.defenses.join(' · ')}
    </p>{/if}
</div>

{#if editing}
  {const { anchor, creature, key, label, value } = $derived(editing)}
  {#key anchor}
    <NumberEditor
      {anchor}
      label="Override {label}"
      {value}
      min={0}
      {close}
      command={(value) => ({ type: 'creature.override', creature, number: key, value })}
    >
      {#snippet extra()}
        <button
          type="button"
          class="quiet"
          onclick={() => run({ type: 'creature.override', creature, number: key, value: null }).then(close)}
        >
          Work it out
        </button>
      {/snippet}
    </NumberEditor>
  {/key}
{/if}

<style>
  .row.numbers {
    gap: 0 16px;
  }
  .link {
    line-height: 24px;
  }
  .numbers b {
    font-size: 14px;
    line-height: 24px;
  }
  .changed {
    text-decoration: underline dotted;
    text-underline-offset: 3px;
  }
  .scores {
    display: grid;
    grid-template-columns: repeat(6, minmax(0, 1fr));
    border-block: 1px solid var(--line);
  }
  .scores > div {
    display: grid;
    justify-items: center;
    padding: 2px 0;
    white-space: nowrap;
  }
  .scores > div + div {
    border-left: 1px solid var(--line);
  }
  .scores .row {
    gap: 4px;
  }
  .scores b {
    line-height: 24px;
  }
  .eyebrow {
    letter-spacing: 0.04em;
  }
  @media (width < 1240px) {
    .scores {
      grid-template-columns: repeat(3, minmax(0, 1fr));
    }
    .scores > div:nth-child(4) {
      border-left: 0;
    }
  }
  .shield {
    flex: none;
  }
</style>
