<!-- What a save is against, or a check about, for the effects that hang on it. -->
<script lang="ts">
  import type { RollTag } from '../../../shared/rollTags'

  let { label, options, value = $bindable() }: { label: string; options: RollTag[]; value: string[] } = $props()

  const tick = (tag: string, on: boolean) => (value = on ? [...value, tag] : value.filter((one) => one !== tag))
</script>

<div class="row wrap small" role="group" aria-label={label}>
  <span class="muted">{label}</span>
  {#each options as { tag, label } (tag)}
    <label class="check">
      <input type="checkbox" bind:checked={() => value.includes(tag), (on) => tick(tag, on)} />
      {label}
    </label>
  {/each}
</div>

<style>
  .row.wrap {
    gap: 0 10px;
  }
</style>
