<script lang="ts" module>
  import { phone } from '../phone.svelte'

  /** One who is picked may leave the table before the request is sent. */
  export const stillSeen = (ids: string[]): string[] => ids.filter((id) => phone.table.creatures.has(id))
</script>

<script lang="ts">
  import { isOut } from '../../../shared/views/gm'
  import type { PlayerCreature } from '../../../shared/views/player'

  let { picked = $bindable(), foesFirst }: { picked: string[]; foesFirst: boolean } = $props()

  // By side and name, and the fallen keep their places: nothing moves under the thumb as the fight goes on.
  const rank = ({ side }: PlayerCreature) => Number((side === 'foe') !== foesFirst)
  const creatures = $derived(
    phone.creatures.toSorted((a, b) => rank(a) - rank(b) || a.name.localeCompare(b.name, 'en', { numeric: true })),
  )
  const toggle = (id: string) =>
    (picked = picked.includes(id) ? picked.filter((other) => other !== id) : [...picked, id])
</script>

<div class="picks" role="group" aria-label="Targets">
  {#each creatures as creature (creature.id)}
    <button
      type="button"
      class={[creature.side, { out: isOut(creature) }]}
      aria-pressed={picked.includes(creature.id)}
      onclick={() => toggle(creature.id)}
    >
      {creature.name}
    </button>
  {:else}
    <p class="muted">Nobody is in sight.</p>
  {/each}
</div>

<style>
  button::before {
    content: '';
    flex: none;
    width: 10px;
    height: 10px;
    border-radius: 50%;
    background: var(--good);
  }
  .foe::before {
    border-radius: 2px;
    background: var(--bad);
  }
  .out {
    text-decoration: line-through;
  }
</style>
