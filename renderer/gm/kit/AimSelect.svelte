<!-- Which part of a many-part creature is aimed at. It is the same aim as a click on the part gives. -->
<script lang="ts">
  import type { Row } from '../../../shared/views/gm'
  import { selection } from './selection.svelte'

  let { row }: { row: Row } = $props()
</script>

<select
  aria-label="Aim at a part of {row.name}"
  bind:value={() => selection.aims[row.id], (aim) => (selection.aims = { ...selection.aims, [row.id]: aim })}
>
  <option value={undefined}>No aim</option>
  {#each row.segments ?? [] as part (part.id)}<option value={part.id}>{part.name}</option>{/each}
</select>
