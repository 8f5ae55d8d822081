<script lang="ts">
  import { view } from '../kit'

  let { label, value = $bindable() }: { label: string; value: string } = $props()
</script>

<label class="field grow">
  {label}
  <select bind:value>
    <option value="">No table</option>
    {#each view.schedule.tables as { id, name } (id)}<option value={id}>{name}</option>{/each}
  </select>
</label>
