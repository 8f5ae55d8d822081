<!-- A flag that is absent unless it is set. -->
<script lang="ts">
  let { label, value = $bindable() }: { label: string; value: boolean | undefined } = $props()
</script>

<label class="check small">
  <input type="checkbox" bind:checked={() => !!value, (on) => (value = on || undefined)} />{label}
</label>

<style>
  label {
    align-self: flex-end;
    margin-bottom: 3px;
  }
</style>
