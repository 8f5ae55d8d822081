<!-- One click, or the arrow keys and Enter, picks a target. -->
<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import { targetsFor } from './targets'

  let { creature, showsAc, onpick }: { creature: Id; showsAc: boolean; onpick: (target: Id) => void } = $props()

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLElement }) {
    const { previousElementSibling: ArrowUp, nextElementSibling: ArrowDown } = event.currentTarget
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    event.stopPropagation()
    const next = { ArrowUp, ArrowDown }[event.key]
    if (next instanceof HTMLElement) next.focus()
  }
</script>

<div role="group" aria-label="Target">
  {#each targetsFor(creature) as row, place (row.id)}
    <button
      type="button"
      class="list-item"
      data-autofocus={place === 0 || undefined}
      onclick={() => onpick(row.id)}
      {onkeydown}
    >
      <span class="grow truncate">{row.name}</span>{#if showsAc}<span class="muted">AC {row.ac}</span>{/if}
    </button>
  {:else}
    <p class="muted">Nobody else is at the table.</p>
  {/each}
</div>

<style>
  div {
    display: grid;
    min-width: 220px;
    max-height: 200px;
    overflow: auto;
  }
</style>
