<!-- Pick, type, Enter. The rest of the form drops down once there is something to preview. -->
<script lang="ts">
  import { tick, untrack } from 'svelte'
  import { rowsOf, selection, submit, useActions, view, watch } from '../kit'
  import { keyOf } from '../kit/actions.svelte'
  import { hit } from '../kit/hit.svelte'
  import { submitFromList } from '../kit/keys'
  import { whoText } from '../kit/words'
  import { stepPick, stepTick } from '../order/picking.svelte'
  import { digits } from '../play/digits.svelte'
  import { Draft, type Mode } from './draft.svelte'
  import HitOptions from './HitOptions.svelte'
  import HitTargets from './HitTargets.svelte'
  import Remedies from './Remedies.svelte'

  const MODES: { mode: Mode; label: string; verb: string; keys: string[] }[] = [
    { mode: 'damage', label: 'Damage', verb: 'Damage', keys: ['X', '-'] },
    { mode: 'heal', label: 'Heal', verb: 'Heal', keys: ['H', '+'] },
    { mode: 'temp', label: 'Temp', verb: 'Temporary hit points for', keys: ['T'] },
  ]

  let draft = $state.raw(new Draft())
  let input = $state<HTMLInputElement>()
  let refusal = $derived.by(() => (void draft.commands, ''))

  const open = $derived(draft.text.trim() !== '')
  const verb = $derived(MODES.find(({ mode }) => mode === draft.mode)?.verb)
  const aimed = $derived.by(() => {
    const [id = '', other] = draft.targets
    return other ? undefined : view.rows.get(id)?.segments?.find((part) => part.id === selection.aims[id])?.name
  })
  const prompt = $derived(`${verb} ${whoText(rowsOf(draft.targets))}${aimed ? `: ${aimed}` : ''}`)
  const preview = watch('play.preview', () => draft.commands && (void view.revision, { commands: draft.commands }))
  const error = $derived(refusal || draft.error || preview.error)

  function begin(mode: Mode) {
    draft.mode = mode
    input?.focus()
  }

  function reset() {
    // A hit from a stat block goes back to that stat block, for the rest of its turn.
    const { prefilled, attacker, late } = draft
    if (late) selection.clear()
    else if (prefilled) selection.set(attacker && attacker !== view.turn.active ? [attacker] : [])

    draft = new Draft()
    hit.gathering = false
    const focused = document.activeElement
    // Blurring forces a layout, so it waits for the changes that need one anyway.
    if (focused instanceof HTMLElement && input?.form?.contains(focused)) void tick().then(() => open || focused.blur())
  }

  // The form clears at once, so that the next key is a shortcut again, and comes back if the hit is refused.
  async function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    const sent = draft
    if (!sent.commands) return
    const { ids, aims } = selection
    const reply = submit(...sent.commands)
    reset()
    const sentence = await reply
    if (!sentence) return
    selection.set(ids, aims)
    draft = sent
    refusal = sentence
    input?.focus()
  }

  function onkeydown(event: KeyboardEvent) {
    if (event.key !== 'Escape') return submitFromList(event)
    event.preventDefault()
    reset()
  }

  /** The arrows pick targets from the amount field too, so that a typed hit can be aimed by keyboard. */
  function onarrow(event: KeyboardEvent) {
    if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    event.preventDefault()
    const by = event.key === 'ArrowUp' ? -1 : 1
    if (event.ctrlKey || event.metaKey) stepTick(by)
    else stepPick(by, event.shiftKey && draft.targets.length > 0)
  }

  useActions(() =>
    MODES.map(({ mode, label, keys }) => ({
      id: mode,
      label: mode === 'temp' ? 'Temporary hit points' : label,
      group: 'Creature',
      keys,
      play: true,
      run: () => begin(mode),
    })),
  )

  $effect(() => {
    const { prefill } = hit
    if (!prefill) return
    untrack(() => {
      hit.prefill = undefined
      selection.set(prefill.targets ?? selection.ids.filter((id) => id !== prefill.attacker), selection.aims)
      hit.gathering = !selection.ids.length
      draft = Draft.from(prefill)
    })
  })

  $effect(() => {
    selection.held = open
    return () => (selection.held = false)
  })

  // A typed hit stays with its targets and its attacker, whatever happens to the turn. It goes if they have gone.
  let before = untrack(aim)
  $effect.pre(() => {
    const now = aim()
    if (open && before.draft === now.draft) untrack(() => keepAim(now.active !== before.active))
    before = now
  })

  function aim() {
    return { draft, active: view.turn.active, targets: draft.targets, attacker: draft.attacker }
  }

  function keepAim(turnPassed: boolean) {
    if (before.targets.length && !rowsOf(before.targets).length) return reset()
    if (!turnPassed) return
    draft.late = true
    draft.chosenAttacker ??= before.attacker
    if (!selection.ids.length) selection.set(before.targets)
    // Enter would otherwise press Next again.
    input?.focus()
  }

  // Picking a target for a hit that is already typed hands Enter back to the form.
  $effect(() => {
    void selection.picks
    if (untrack(() => open)) input?.focus()
  })
</script>

<!-- svelte-ignore a11y_no_noninteractive_element_interactions (keys from the fields inside) -->
<form class="row" aria-label="Hit" {onsubmit} {onkeydown}>
  <input
    id="amount"
    class={['grow', { ready: digits.to === 'hit' && selection.ids.length }]}
    aria-label="Amount"
    aria-invalid={open && !!error}
    autocomplete="off"
    maxlength="200"
    placeholder={draft.targets.length ? prompt : 'Amount'}
    onkeydown={onarrow}
    bind:this={input}
    bind:value={draft.text}
  />
  <div class="modes" role="group" aria-label="Kind of amount">
    {#each MODES as { mode, label } (mode)}
      <button
        type="button"
        aria-pressed={draft.mode === mode}
        title="{label} ({keyOf(mode) ?? 'no key'})"
        onclick={() => begin(mode)}
      >
        {label}
      </button>
    {/each}
  </div>
  <Remedies targets={draft.targets} />
  {#if open}
    <div class="details stack">
      <HitTargets bind:draft outcome={preview.value} />
      {#if draft.mode === 'damage'}<HitOptions bind:draft />{/if}
      {#each preview.value?.notices ?? [] as notice, index (index)}<p class="notice">{notice}</p>{/each}
      <div class="row">
        <button class="primary" disabled={!draft.commands}>Apply <kbd aria-hidden="true">Enter</kbd></button>
        <button type="button" class="quiet" onclick={reset}>Cancel</button>
        {#if error}
          <span class="error grow" role="alert">{error}</span>
        {:else if draft.mode === 'damage'}
          <span class="muted small grow truncate hint">{draft.source ?? 'Also: 14 fire · 8d6 cold · 9 crit'}</span>
        {/if}
      </div>
    </div>
  {/if}
</form>

<style>
  form {
    flex: 1 1 auto;
    gap: 4px;
  }
  input {
    width: 96px;
    text-overflow: ellipsis;
    font-weight: 620;
  }
  input::placeholder {
    font-size: 12px;
  }
  .ready {
    border-color: var(--focus);
  }
  .modes {
    display: flex;
  }
  .modes button {
    padding: 0 7px;
    font-size: 12px;
    border-radius: 0;
    color: var(--muted);
  }
  .modes button + button {
    margin-left: -1px;
  }
  .modes button:first-child {
    border-radius: var(--radius) 0 0 var(--radius);
  }
  .modes button:last-child {
    border-radius: 0 var(--radius) var(--radius) 0;
  }
  .modes button[aria-pressed='true'] {
    z-index: 1;
    border-color: var(--line-strong);
    color: var(--text);
  }
  form > :global(.remedy) {
    flex: none;
    padding: 0 7px;
    font-size: 12px;
  }
  .details {
    position: absolute;
    inset: calc(100% - 4px) 8px auto;
    z-index: 5;
    gap: 8px;
    padding: 6px 12px 12px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .hint {
    text-align: right;
  }
</style>
