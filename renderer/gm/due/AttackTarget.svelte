<!-- Whom a due attack is at, which can be changed until it is rolled. -->
<script lang="ts">
  import { isInPlay, type DueRollView } from '../../../shared/views/gm'
  import { run, tableRows } from '../kit'

  let { roll }: { roll: DueRollView } = $props()

  const others = $derived(
    tableRows().filter((row) => row.id === roll.target || (row.id !== roll.creature && isInPlay(row))),
  )
  const target = $derived(others.find(({ id }) => id === roll.target))
  const aimAt = (creature = '', aim?: string) => run({ type: 'attack.aim', roll: roll.id, target: { creature, aim } })
</script>

<label class="row small">
  At
  <select class="small grow" aria-label="Whom {roll.name} attacks" bind:value={() => roll.target, aimAt}>
    {#each others as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
{#if target?.segments?.length}
  <label class="row small">
    Part
    <select class="small grow" bind:value={() => roll.aim, (aim) => aimAt(roll.target, aim)}>
      <option value={undefined}>No aim</option>
      {#each target.segments as { id, name } (id)}<option value={id}>{name}</option>{/each}
    </select>
  </label>
{/if}

<style>
  select {
    min-width: 0;
  }
</style>
