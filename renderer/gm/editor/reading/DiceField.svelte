<!-- Dice or a number. Changing them drops the printed average, which was that of the old ones. -->
<script lang="ts">
  import TextField from '../../homebrew/TextField.svelte'

  interface Props {
    label?: string
    of: { dice?: string; average?: number }
    /** What a blank means. Without it, dice are needed. */
    placeholder?: string
  }
  let { label = 'Dice', of = $bindable(), placeholder }: Props = $props()

  const TERM = String.raw`(?:(?:[1-9]\d?)?d[1-9]\d{0,2}|\d{1,4})`
  const DICE = new RegExp(String.raw`^ *${TERM}(?: *[+-] *${TERM}){0,5} *$`, 'i')

  function set(typed: string | number | undefined) {
    of.dice = typed?.toString()
    delete of.average
  }
</script>

<TextField
  {label}
  {placeholder}
  width={placeholder ? 112 : 80}
  optional={!!placeholder}
  required={!placeholder}
  error={of.dice && !DICE.test(of.dice) ? 'Such as 2d6+3' : undefined}
  bind:value={() => of.dice, set}
/>
