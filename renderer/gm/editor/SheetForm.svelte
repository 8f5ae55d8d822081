<!-- The form around a creature's numbers. Ctrl+S saves it, and a refusal shows beside the button. -->
<script lang="ts">
  import { untrack, type Snippet } from 'svelte'
  import type { Edition } from '../../../shared/editions'
  import type { Stats } from '../../../shared/statblock'
  import { keyLabel, keyNames } from '../kit/keys'
  import { basisOf, followProficiency } from '../../../shared/proficiency'

  interface Props {
    title: string
    verb: string
    stats: Stats
    edition: Edition
    /** Gives the error to show, or an empty string. */
    onsave: () => Promise<string>
    oncancel: () => void
    children: Snippet
  }
  let { title, verb, stats = $bindable(), edition, onsave, oncancel, children }: Props = $props()

  let form = $state<HTMLFormElement>()
  let error = $state('')
  let busy = false
  let basis = untrack(() => basisOf(stats))

  // Only once a field is finished: the 1 on the way to 16 is not a score.
  function follow() {
    if (edition.hasProficiency) followProficiency(stats, basis)
    basis = basisOf(stats)
  }

  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (busy) return
    follow()
    busy = true
    error = await onsave()
    busy = false
  }

  function onkeydown(event: KeyboardEvent) {
    if (!keyNames(event).includes('Ctrl+S')) return
    event.preventDefault()
    form?.requestSubmit()
  }
</script>

<svelte:document {onkeydown} />

<form aria-label={title} bind:this={form} {onsubmit} onchange={follow}>
  <div class="scroll pad"><div class="stack">{@render children()}</div></div>
  <footer class="row">
    <!-- Not a submit button, or Enter in any field would close a form that is half filled in. -->
    <button type="button" class="primary" onclick={() => form?.requestSubmit()}>
      {verb} <kbd aria-hidden="true">{keyLabel('Ctrl+S')}</kbd>
    </button>
    <button type="button" class="quiet" onclick={oncancel}>Cancel</button>
    {#if error}<p class="error grow" role="alert">{error}</p>{/if}
  </footer>
</form>

<style>
  form {
    display: grid;
    grid-template: minmax(0, 1fr) auto / minmax(0, 1fr);
    height: 100%;
    background: var(--surface);
  }
  .scroll {
    position: relative;
  }
  .stack {
    gap: 12px;
  }
  footer {
    padding: 10px 20px;
    border-top: 1px solid var(--line);
  }
</style>
