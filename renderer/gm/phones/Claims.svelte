<script lang="ts">
  import { ask } from '../kit'
  import { phones } from './status.svelte'

  /** A click here leaves the keyboard where the GM was typing. */
  const keepFocus = (event: Event) => event.preventDefault()
</script>

{#each phones.status.claims as { id, name, tv, word, taken } (id)}
  <div class="notice row" role="group" aria-label="{name}, showing {word}">
    <p class="grow">
      {#if tv}A screen asks to be <b>the TV</b>.{:else}A phone asks to play <b>{name}</b>.{/if}
      It shows the word <b class="word">{word}</b>.
      {#if taken}{name} already has a phone.{/if}
    </p>
    {#each [true, false] as accept (accept)}
      <button
        class={['small', { primary: accept }]}
        data-once
        onmousedown={keepFocus}
        onclick={() => ask('phones.decide', { claim: id, accept })}
      >
        {accept ? 'Accept' : 'Decline'}
      </button>
    {/each}
  </div>
{/each}

<style>
  p {
    overflow-wrap: anywhere;
  }
  .word {
    color: var(--amber);
  }
</style>
