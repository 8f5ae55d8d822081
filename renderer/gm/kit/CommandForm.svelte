<!-- A form that ends in commands. A refusal shows in the form, and what was typed stays. -->
<script lang="ts">
  import type { Snippet } from 'svelte'
  import type { Command } from '../../../shared/commands'
  import { submit, watch } from './ipc.svelte'
  import { submitFromList } from './keys'

  interface Props {
    title?: string
    /** The button's text. */
    verb: string
    /** Undefined while something is missing. */
    commands: Command[] | undefined
    done: () => void
    forecast?: boolean
    /** Shows the rules that the commands would bend, before they are sent. */
    warn?: boolean
    /** The GM has more to fill in, so a refusal waits until the form is sent. */
    unfinished?: boolean
    width?: number
    children?: Snippet
    /** More buttons, beside the main one. */
    extra?: Snippet
  }
  let {
    title,
    verb,
    commands,
    done,
    forecast = false,
    warn = false,
    unfinished = false,
    width,
    children,
    extra,
  }: Props = $props()

  let refusal = $derived.by(() => (void commands, ''))
  let busy = false
  const preview = watch('play.preview', () => (warn && commands?.length ? { commands } : undefined))
  const problem = $derived(refusal || (unfinished ? '' : preview.error))

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!commands || busy) return
    const finish = done
    busy = true
    const error = commands.length ? await submit(...commands) : ''
    busy = false
    if (error) refusal = error
    else finish()
  }
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys from the fields inside) -->
<form onkeydown={submitFromList} class="stack" style:width={width && `${width}px`} {onsubmit}>
  {#if title}<h2>{title}</h2>{/if}
  {@render children?.()}
  {#each preview.value?.notices ?? [] as notice, index (index)}<p class="notice">{notice}</p>{/each}
  {#if forecast && commands?.length}
    {#await import('../forecast/Forecast.svelte') then loaded}<loaded.default {commands} />{/await}
  {/if}
  {#if problem}<p class="error" role="alert">{problem}</p>{/if}
  <div class="row buttons">
    <button class="primary" disabled={!commands}>{verb}</button>
    {@render extra?.()}
  </div>
</form>

<style>
  form {
    max-width: 100%;
  }
  h2 {
    font-size: 19px;
  }
  /* Still in sight when a low window makes the form scroll. */
  :global(.floating) .buttons {
    position: sticky;
    bottom: -12px;
    margin-block: -6px;
    padding-block: 6px;
    background: var(--raised);
  }
</style>
