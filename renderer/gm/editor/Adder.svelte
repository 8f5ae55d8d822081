<!-- Adds a word to a list: picked from the suggestions, or typed as far as it is clear and entered. -->
<script lang="ts">
  import { capital } from '../../../shared/words'

  interface Props {
    label: string
    /** In lower case. */
    options: readonly string[]
    /** Any other word will do too. */
    open?: boolean
    onadd: (word: string) => void
  }
  let { label, options, open = false, onadd }: Props = $props()

  const id = $props.id()
  let text = $state('')
  let wrong = $state(false)

  function take() {
    const typed = text.trim().toLowerCase()
    if (!typed) return
    const [only, other] = options.filter((option) => option.startsWith(typed))
    const asTyped = open || options.includes(typed) ? typed : undefined
    const word = only && !other ? only : asTyped
    wrong = !word || word in Object.prototype
    if (!word || wrong) return
    text = ''
    onadd(word)
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Enter') return
    event.preventDefault()
    take()
  }
</script>

<input
  list={id}
  aria-label={label}
  aria-invalid={wrong}
  placeholder="{label}…"
  maxlength="60"
  bind:value={text}
  oninput={() => (wrong = false)}
  onchange={take}
  {onkeydown}
/>
<datalist {id}>
  {#each options as option (option)}<option value={capital(option)}></option>{/each}
</datalist>
{#if wrong}<span class="error" role="alert">Pick one from the list.</span>{/if}

<style>
  input {
    width: 168px;
  }
</style>
