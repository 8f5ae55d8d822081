<!-- The button, and under it what pressing it would change. -->
<script lang="ts">
  import type { Command } from '../../../shared/commands'
  import { run, view, watch } from '../kit'

  let { command }: { command: Command } = $props()

  const id = $props.id()
  let aimed = $state(false)
  const preview = watch('play.preview', () => (aimed ? (void view.revision, { commands: [command] }) : undefined))
</script>

<button
  class="small quiet"
  aria-describedby={aimed ? id : undefined}
  onpointerenter={() => (aimed = true)}
  onpointerleave={() => (aimed = false)}
  onfocus={() => (aimed = true)}
  onblur={() => (aimed = false)}
  onclick={() => run(command)}
>
  Take back
</button>
{#if aimed}
  <div {id} role="tooltip">
    {preview.error ?? preview.value?.targets[0]?.text}
    {#each preview.value?.notices ?? [] as notice (notice)}<p data-tone="warn">{notice}</p>{/each}
  </div>
{/if}

<style>
  div {
    position: fixed;
    position-anchor: --take-back;
    position-area: bottom span-left;
    position-try-fallbacks: flip-block;
    width: max-content;
    max-width: 240px;
    padding: 4px 8px;
    border: 1px solid var(--line);
    border-radius: var(--radius);
    background: var(--raised);
    pointer-events: none;
  }
  button:is(:hover, :focus) {
    anchor-name: --take-back;
  }
  p {
    color: var(--tone);
  }
</style>
