<!-- Who makes a save or a check that a text names. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import { ABILITIES, type Ability, type Id } from '../../../shared/basics'
  import { SAVE_TAGS } from '../../../shared/rollTags'
  import type { Live } from '../../../shared/views/statblock'
  import { capital } from '../../../shared/words'
  import { run } from '../kit'
  import CreaturePicker from '../kit/CreaturePicker.svelte'
  import RollTags from '../kit/RollTags.svelte'
  import type { Using } from './using'

  interface Props {
    live: Extract<Live, { kind: 'save' | 'check' }>
    using: Using
    close: () => void
  }
  let { live, using, close }: Props = $props()

  let ability = $state<Ability>(untrack(() => live.ability ?? 'dex'))
  let tags = $state(untrack(() => (live.kind === 'save' && live.tags) || []))
  let picked = $state<Id[]>([])

  function call(event: SubmitEvent) {
    event.preventDefault()
    let skill: string | undefined
    if (live.kind === 'check') skill = live.escape && ability === 'dex' ? 'acrobatics' : live.skill
    void run(...using.costs, {
      type: 'roll.call',
      creatures: picked,
      roll: live.kind,
      ability,
      skill,
      dc: live.dc,
      why: using.name,
      tags,
    })
    close()
  }
</script>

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
