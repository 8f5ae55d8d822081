<!-- Buttons side by side, of which one is down. -->
<script lang="ts" generics="Value extends string">
  interface Props {
    label: string
    options: Partial<Record<Value, string>>
    value: Value
  }
  let { label, options, value = $bindable() }: Props = $props()
</script>

<div role="group" aria-label={label}>
  {#each Object.keys(options) as Value[] as option (option)}
    <button type="button" class="small" aria-pressed={option === value} onclick={() => (value = option)}>
      {options[option]}
    </button>
  {/each}
</div>

<style>
  div {
    display: flex;
  }
  button:not(:first-child) {
    margin-left: -1px;
    border-start-start-radius: 0;
    border-end-start-radius: 0;
  }
  button:not(:last-child) {
    border-start-end-radius: 0;
    border-end-end-radius: 0;
  }
  [aria-pressed='true'] {
    z-index: 1;
  }
</style>
