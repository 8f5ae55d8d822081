<script lang="ts">
  import type { Id } from '../../../shared/basics'
  import type { Segment } from '../../../shared/views/panel'
  import Icon from '../../ui/Icon.svelte'
  import { selection } from '../kit'
  import HealthBar from '../order/HealthBar.svelte'
  import { pick } from '../order/picking.svelte'

  let { creature, parts }: { creature: Id; parts: Segment[] } = $props()
</script>

<div role="group" aria-label="Parts" class={{ many: parts.length > 4 }}>
  {#each parts as part (part.id)}
    {const aimed = $derived(selection.aims[creature] === part.id)}
    <button
      class="bare"
      aria-pressed={aimed}
      title="Aim at {part.name}"
      onclick={(event) => pick([creature], event, aimed ? undefined : part.id)}
    >
      <span class="row">
        <b class={['truncate', { broken: part.broken }]}>{part.name}</b>
        {#if aimed}<Icon name="aim" size={13} />{/if}
        {#if !part.broken}<span class="points">
            {part.hp}<span class="muted small">/{part.maxHp}</span>
          </span>{:else}<span class="points error"> broken </span>{/if}
      </span>
      <HealthBar hp={part.hp} maxHp={part.maxHp} broken={part.broken} />
    </button>
  {/each}
</div>

<style>
  div {
    display: grid;
    grid-template-columns: repeat(auto-fit, minmax(124px, 1fr));
    gap: 2px;
    margin: 0 -6px;
  }
  .many {
    grid-template-columns: repeat(auto-fit, minmax(80px, 1fr));
    font-size: 12px;
  }
  .many .muted {
    display: none;
  }
  .many .row {
    gap: 2px;
  }
  .many .error {
    font-size: 10.5px;
  }
  button {
    padding: 3px 6px 6px;
    border-radius: var(--radius);
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--picked);
    box-shadow: inset 0 0 0 1px var(--focus);
  }
  .row {
    gap: 4px;
    margin-bottom: 2px;
  }
  .points {
    margin-left: auto;
    white-space: nowrap;
  }
  .broken {
    color: var(--muted);
    text-decoration: line-through;
  }
</style>
