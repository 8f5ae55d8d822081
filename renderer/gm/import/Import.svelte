<script lang="ts">
  import { untrack } from 'svelte'
  import { plural } from '../../../shared/words'
  import Screen from '../../ui/Screen.svelte'
  import { navigation } from '../kit'
  import { importing } from './importing.svelte'
  import Intake from './Intake.svelte'
  import Preview from './Preview.svelte'
  import Rows from './Rows.svelte'

  const reviewing = $derived(importing.rows.length > 0 && !importing.progress)
  const taken = $derived(importing.choices.filter((choice) => choice !== 'skip').length)

  $effect(() => {
    const dropped = navigation.dropped
    if (dropped.length === 0) return
    untrack(() => {
      navigation.dropped = []
      void importing.drop(dropped)
    })
  })
</script>

<Screen title="Import">
  {#snippet tools()}
    {#if reviewing && !importing.editing}
      <button onclick={importing.cancel}>Discard</button>
      <button class="primary" disabled={taken === 0} onclick={importing.commit}>
        Import {plural(taken, 'creature')}
      </button>
    {/if}
  {/snippet}
  {#if importing.progress}
    <div class="reading stack">
      <h2>Reading {importing.progress.file || '…'}</h2>
      <progress aria-label="Reading" value={importing.progress.part}></progress>
      <p class="muted">You can go back to play while this runs.</p>
      <button onclick={importing.cancel}>Cancel</button>
    </div>
  {:else if reviewing}
    <div class={importing.editing ? 'whole' : 'split'}>
      {#if !importing.editing}<Rows />{/if}
      {#key importing.shown}<Preview index={importing.shown} />{/key}
    </div>
  {:else}
    <Intake />
  {/if}
</Screen>

<style>
  .split {
    --list-width: min(280px, 21vw);
  }
  .whole {
    height: 100%;
  }
  .reading {
    align-items: center;
    justify-content: center;
    height: 100%;
  }
  progress {
    width: 380px;
    accent-color: var(--amber-fill);
  }
</style>
