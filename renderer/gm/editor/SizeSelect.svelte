<script lang="ts">
  import { SIZES, type Size } from '../../../shared/basics'
  import type { Edition } from '../../../shared/editions'
  import { capital } from '../../../shared/words'

  let { value = $bindable(), edition }: { value: Size; edition: Edition } = $props()
  const sizes = $derived(SIZES.filter((size) => size === value || edition.sizes.includes(size)))
</script>

<label class="field">
  Size
  <select bind:value>
    {#each sizes as size (size)}<option value={size}>{capital(size)}</option>{/each}
  </select>
</label>
