<!-- A list typed with commas. It is absent while it is empty. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import TextField from '../../homebrew/TextField.svelte'

  interface Props {
    label: string
    value: string[] | undefined
    placeholder?: string
    required?: boolean
    /** Gives what is wrong with a word. */
    check?: (word: string) => string | undefined
  }
  let { label, value = $bindable(), check, ...rest }: Props = $props()

  const wordsIn = (text: string) =>
    text
      .toLowerCase()
      .split(',')
      .map((word) => word.trim())
      .filter(Boolean)
  let text = $state('')
  const error = $derived(check && wordsIn(text).map(check).find(Boolean))

  $effect.pre(() => {
    const given = value?.join(', ') ?? ''
    if (untrack(() => !error && wordsIn(text).join(', ') !== given)) text = given
  })

  function typed(next: string | number | undefined) {
    text = String(next)
    if (!error) value = wordsIn(text).length > 0 ? wordsIn(text) : undefined
  }
</script>

<TextField {label} {error} width={130} bind:value={() => text, typed} {...rest} />
