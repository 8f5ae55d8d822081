<!-- One line that saves itself. Text that is not taken goes back to what it was. -->
<script lang="ts">
  import type { HTMLInputAttributes } from 'svelte/elements'
  import { LIMITS } from '../../../shared/basics'
  import type { Command } from '../../../shared/commands'
  import { toast, useEdit } from '.'

  interface Props extends Omit<HTMLInputAttributes, 'value'> {
    label: string
    value: string | number | null
    /** The command that saves this text, or else why it cannot be saved: a sentence, or nothing to say. */
    save: (text: string) => Command | string | null
  }
  let { label, value, save, ...rest }: Props = $props()

  const id = $props.id()
  const edit = useEdit(`field ${id}`)
  const saved = $derived(String(value ?? ''))
  let text = $derived(saved)
  let fault = ''

  function type(typed: string) {
    text = typed
    const saving = (typed.trim() !== saved && save(typed.trim())) || ''
    fault = typeof saving === 'string' ? saving : ''
    edit.set(...(typeof saving === 'string' ? [] : [saving]))
  }

  async function finish() {
    if (fault) toast(fault, { tone: 'bad' })
    fault = ''
    const sent = text
    await edit.finish()
    if (text === sent) text = saved
  }
</script>

<input
  aria-label={label}
  autocomplete="off"
  maxlength={LIMITS.name}
  bind:value={() => text, type}
  onblur={finish}
  onkeydown={(event) => event.key === 'Enter' && finish()}
  {...rest}
/>
