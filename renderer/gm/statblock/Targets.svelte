<!-- Whom an attack, a save or a check from a stat block is for. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { ABILITIES, type Ability, type Id } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import { SAVE_TAGS } from '../../../shared/rollTags'
  import { isOut } from '../../../shared/views/gm'
  import type { Live } from '../../../shared/views/statblock'
  import { capital } from '../../../shared/words'
  import { run, tableRows, toast, view } from '../kit'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import RollTags from '../kit/RollTags.svelte'
  import type { Using } from './using'

  interface Props {
    live: Extract<Live, { kind: 'attack' | 'save' | 'check' }>
    using: Using
    creature: Id
    close: () => void
  }
  let { live, using, creature, close }: Props = $props()

  let edge = $state<'advantage' | 'disadvantage'>()
  let ranged = $state(untrack(() => live.kind === 'attack' && live.ranged))
  let ability = $state<Ability>(untrack(() => (live.kind !== 'attack' && live.ability) || 'dex'))
  let tags = $state(untrack(() => (live.kind === 'save' && live.tags) || []))
  let picked = $state<Id[]>([])

  const isMonster = $derived(view.rows.get(creature)?.kind === 'monster')
  const isFoe = (kind: string) => Number((kind === 'monster') !== isMonster)
  const others = $derived(
    tableRows()
      .filter((row) => row.id !== creature && !row.absent && !isOut(row))
      .sort((a, b) => isFoe(b.kind) - isFoe(a.kind)),
  )

  async function send(command: Command) {
    const commands = [...using.costs, command]
    close()
    const outcome = await run(...commands)
    // A hit has its card. A miss would pass unseen.
    if (outcome?.missed) toast(outcome.missed)
  }

  function attack(target: Id) {
    if (live.kind !== 'attack') return
    const { bonus, weapon, touch, damage } = live
    const qualities = weapon ? using.qualities : ['magical']
    void send({
      type: 'attack',
      attacker: creature,
      targets: [target],
      name: using.name,
      bonus,
      ranged,
      weapon,
      touch,
      damage,
      edge,
      qualities,
    })
  }

  function call(event: SubmitEvent) {
    event.preventDefault()
    if (live.kind === 'attack') return
    let skill: string | undefined
    if (live.kind === 'check') skill = live.escape && ability === 'dex' ? 'acrobatics' : live.skill
    void send({
      type: 'roll.call',
      creatures: picked,
      roll: live.kind,
      ability,
      skill,
      dc: live.dc,
      why: using.name,
      tags,
    })
  }
</script>

{#if live.kind === 'attack'}
  <div class="stack tight">
    <h3>{using.name}: at whom?</h3>
    <div class="targets">
      {#each others as row, place (row.id)}
        <button class="list-item" data-autofocus={place === 0 || undefined} onclick={() => attack(row.id)}>
          <span class="grow truncate">{row.name}</span><span class="muted">AC {row.ac}</span>
        </button>
      {:else}
        <p class="muted">Nobody else is at the table.</p>
      {/each}
    </div>
    <div class="row">
      {#each ['advantage', 'disadvantage'] as const as one (one)}
        <button class="small" aria-pressed={edge === one} onclick={() => (edge = edge === one ? undefined : one)}>
          {capital(one)}
        </button>
      {/each}
      {#if live.eitherRange}<button class="small" aria-pressed={ranged} onclick={() => (ranged = !ranged)}>
          At range
        </button>{/if}
    </div>
  </div>
{:else}
  <form class="stack" onsubmit={call}>
    <h3>{using.name}: DC {live.dc}</h3>
    {#if live.kind === 'save'}<RollTags label="Against" options={SAVE_TAGS} bind:value={tags} />{/if}
    <CreaturePicker label="Who rolls" bind:value={picked} />
    <div class="row">
      {#if live.kind === 'check' && live.escape}
        <select aria-label="Skill" bind:value={ability}>
          <option value="str">Athletics</option>
          <option value="dex">Acrobatics</option>
        </select>
      {:else if !live.ability}
        <select aria-label="Save" bind:value={ability}>
          {#each ABILITIES as one (one)}<option value={one}>{capital(one)} save</option>{/each}
        </select>
      {/if}
      <button class="primary" disabled={!picked.length}>Call for the {live.kind}</button>
    </div>
  </form>
{/if}

<style>
  .targets {
    display: grid;
    min-width: 220px;
    max-height: 240px;
    overflow: auto;
  }
</style>
