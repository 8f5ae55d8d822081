<!-- Whom a spell's attack is at, or who makes a save or a check that a text names. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { ABILITIES, type Ability, type Id } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import { SAVE_TAGS } from '../../../shared/rollTags'
  import type { Live } from '../../../shared/views/statblock'
  import { capital } from '../../../shared/words'
  import { run } from '../kit'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import RollTags from '../kit/RollTags.svelte'
  import Edge from './Edge.svelte'
  import TargetList from './TargetList.svelte'
  import { tell } from './tell'
  import type { Using } from './using'

  interface Props {
    live: Extract<Live, { kind: 'attack' | 'save' | 'check' }>
    using: Using
    creature: Id
    close: () => void
  }
  let { live, using, creature, close }: Props = $props()

  let edge = $state<'advantage' | 'disadvantage'>()
  let ability = $state<Ability>(untrack(() => (live.kind !== 'attack' && live.ability) || 'dex'))
  let tags = $state(untrack(() => (live.kind === 'save' && live.tags) || []))
  let picked = $state<Id[]>([])

  async function send(command: Command) {
    const commands = [...using.costs, command]
    close()
    const outcome = await run(...commands)
    if (command.type === 'attack') tell(outcome)
  }

  function attack(target: Id) {
    if (live.kind !== 'attack') return
    const { bonus, ranged, weapon, damage } = live
    void send({
      type: 'attack',
      attacker: creature,
      targets: [target],
      name: using.name,
      bonus,
      ranged,
      weapon,
      damage,
      edge,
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
    <TargetList {creature} showsAc onpick={attack} />
    <div class="row"><Edge bind:edge /></div>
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
