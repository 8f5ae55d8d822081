<!-- The due rolls, one at a time, over whichever tab is open. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { PhoneCharacter, PhoneRoll } from '../../../shared/views/phone'
  import Icon from '../../ui/Icon.svelte'
  import { phone } from '../phone.svelte'
  import { holdTaps } from '../taps.svelte'
  import Roll from './Roll.svelte'

  let { character }: { character: PhoneCharacter } = $props()

  // A pause only hides them, so that what is half typed is there afterwards.
  let last: PhoneRoll[] = []
  const rolls = $derived.by(() => (phone.parts.paused ? last : (last = phone.parts.rolls)))
  /** The roll in front stays there until it is answered, whatever else comes. */
  let kept = $state<string>()
  const front = $derived(
    rolls.find(({ ticket }) => ticket === kept) ?? rolls.find(({ held }) => held !== undefined) ?? rolls[0],
  )
  const ticket = $derived(front?.ticket)
  const place = $derived(rolls.findIndex((roll) => roll === front))

  $effect(() => {
    kept = ticket
    untrack(holdTaps)
  })
</script>

{#if front}
  <section class="scroll" aria-label="Due rolls" hidden={phone.parts.paused}>
    <div class="row">
      <h2 class="grow" aria-live="assertive">{front.what}</h2>
      {#if rolls.length > 1}
        <button class="quiet muted" onclick={() => (kept = rolls[(place + 1) % rolls.length]?.ticket)}>
          {place + 1} of {rolls.length}<Icon name="right" label="Next roll" />
        </button>
      {/if}
    </div>
    <!-- A form for each ticket, so that what is typed can belong to no other roll. -->
    {#each rolls as roll (roll.ticket)}<Roll {roll} boost={character.boost} hidden={roll !== front} />{/each}
  </section>
{/if}

<style>
  section {
    flex: 0 1 auto;
    padding: 8px 16px 12px;
    border-top: 3px solid var(--amber-fill);
    border-radius: 16px 16px 0 0;
    background: var(--amber-soft);
  }
  .row {
    min-height: 44px;
  }
  h2 {
    font-size: 28px;
  }
  button {
    --control: 44px;
    margin-right: -10px;
  }
</style>
