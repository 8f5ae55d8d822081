<!-- A number that cannot be blank. While it is, what it held before the typing stands, and the form cannot be sent. -->
<script lang="ts">
  import { untrack, type ComponentProps } from 'svelte'
  import NumberField from '../../ui/NumberField.svelte'

  let {
    value = $bindable(),
    min = 0,
    ...rest
  }: Omit<ComponentProps<typeof NumberField>, 'value'> & { value: number } = $props()

  // Not the last good value: on its way to blank, 40 is 4, and a sheet that is left saves itself.
  let before = untrack(() => value)
  let standIn = $state<number>()

  function type(typed: number | undefined) {
    standIn = typed === undefined ? before : undefined
    value = typed ?? before
  }
</script>

<NumberField
  required
  {min}
  bind:value={() => (value === standIn ? undefined : value), type}
  onfocus={() => (before = value)}
  {...rest}
/>
