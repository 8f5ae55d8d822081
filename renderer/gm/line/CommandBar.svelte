<!-- A typed line, with completion, a preview of its result, and history. -->
<script lang="ts">
  import { flushSync, untrack } from 'svelte'
  import { stepOf } from '../../ui/menu'
  import { preferences } from '../frame/preferences.svelte'
  import { attempt, drafts, go, keyOf, selection, showNotices, toast, useActions, view, watch } from '../kit'

  const SHOWN = 8
  const DRAFT = 'command line'

  let input = $state<HTMLInputElement>()
  let line = $state('')
  let focused = $state(false)
  let said = $state('')
  /** How many lines back in the history, while the arrows walk it. */
  let back = $state(0)
  let refusal = $derived.by(() => (void line, ''))
  let chosen = $derived.by(() => (void line, -1))
  let saidAt = $state(0)

  const forms = $derived(drafts.readFor === view.opened ? drafts.campaign : undefined)
  $effect(() => {
    const kept = forms?.read<string>(DRAFT)
    if (kept) untrack(() => (line ||= kept))
  })
  $effect(() => forms?.keep(DRAFT, line || undefined))

  const pointing = () => ({ selection: selection.ids, aims: selection.aims, shown: view.focus?.id })
  /** Its step shows before the bar is cleared, and previewing it once more would take as long as running it. */
  let running = $state('')
  const previewed = $derived(line.trim() === running ? '' : line)
  const preview = watch('line.preview', () =>
    focused ? (void view.revision, { line: previewed, ...pointing() }) : undefined,
  )
  const completions = $derived(line && !back ? (preview.value?.completions ?? []).slice(0, SHOWN) : [])
  const outcome = $derived(preview.value?.outcome)
  const result = $derived(outcome ? [...outcome.lines, ...outcome.notices].slice(0, 12).join(' · ') : '')
  const hint = $derived.by(() => {
    if (!line.trim()) return saidAt === view.revision ? said : ''
    const fault = !completions.length && preview.value?.error
    return result || fault || preview.value?.usage || preview.error
  })

  function begin() {
    go('play')
    document.querySelector<HTMLElement>('[popover=auto]:popover-open')?.hidePopover()
    flushSync()
    input?.focus()
  }
  useActions(() => [{ id: 'line', label: 'Type a command', group: 'Edit', keys: ['/', 'Ctrl+K'], run: begin }])

  async function send() {
    const sent = line.trim()
    if (!sent) return input?.blur()
    const acted = view.turn.active
    // A long skip, or a line that waits for one, leaves the bar before it is answered.
    let left = false
    function leave() {
      if (!left && line.trim() === sent) line = ''
      left = true
    }
    const leaving = setTimeout(leave)
    running = sent
    const reply = await attempt('line.run', { line: sent, ...pointing() })
    running = ''
    clearTimeout(leaving)
    if (!reply.ok) return left ? toast(reply.error, { tone: 'bad' }) : (refusal = reply.error)
    leave()
    back = 0
    showNotices(reply.value)
    said = reply.value.lines.slice(0, 12).join(' · ')
    saidAt = view.revision
    if (view.turn.active !== acted) selection.followTurn()
    preferences.history = [...preferences.history.filter((other) => other !== sent), sent]
    void attempt('settings.remember', { line: sent })
  }

  function recall(by: number) {
    back = Math.max(0, Math.min(preferences.history.length, back + by))
    line = back ? (preferences.history.at(-back) ?? '') : ''
  }

  function onkeydown(event: KeyboardEvent) {
    const completion = completions[Math.max(0, chosen)]
    if (event.isComposing) return
    if (event.key === 'Enter' && chosen < 0) void send()
    else if (completion && (event.key === 'Enter' || (event.key === 'Tab' && !event.shiftKey))) line = completion.line
    else if (event.key === 'Escape') {
      line = ''
      input?.blur()
    } else if (event.key !== 'ArrowUp' && event.key !== 'ArrowDown') return
    else if (completions.length) chosen = stepOf(event, chosen, completions.length) ?? chosen
    else recall(event.key === 'ArrowUp' ? 1 : -1)
    event.preventDefault()
  }
</script>

<div class={['bar row', { focused }]}>
  <kbd class="muted" aria-hidden="true">{keyOf('line') ?? '>'}</kbd>
  <input
    bind:this={input}
    bind:value={line}
    role="combobox"
    data-idle={line ? undefined : ''}
    aria-label="Command"
    aria-expanded={completions.length > 0}
    aria-controls="completions"
    aria-autocomplete="list"
    aria-activedescendant={chosen < 0 ? undefined : `completion-${chosen}`}
    autocomplete="off"
    placeholder="add 4 goblin · dmg 12 fire @mara · cond prone · roll 2d6+3"
    onfocus={() => (focused = true)}
    onblur={() => (focused = false)}
    oninput={() => (back = 0)}
    {onkeydown}
  />
  {#if refusal}
    <p class="error grow" role="alert">{refusal}</p>
  {:else if hint}
    <output class={['grow small', { muted: !result }]} title={hint}>{line.trim() && result ? '→ ' : ''}{hint}</output>
  {/if}
  <div id="completions" role="listbox" aria-label="Completions" hidden={!completions.length}>
    {#each completions as completion, index (index)}
      <button
        id="completion-{index}"
        class="list-item"
        role="option"
        tabindex="-1"
        aria-selected={index === chosen}
        onpointerdown={(event) => event.preventDefault()}
        onclick={() => (line = completion.line)}
      >
        <b>{completion.label}</b>
        <span class="muted small truncate grow">{completion.hint}</span>
        {#if index === Math.max(0, chosen)}<kbd class="muted" aria-hidden="true">Tab</kbd>{/if}
      </button>
    {/each}
  </div>
</div>

<style>
  .bar {
    position: relative;
    grid-column: 1 / -1;
    padding: 0 12px 0 14px;
    border-top: 1px solid var(--line);
    background: var(--sunken);
  }
  .focused {
    border-color: var(--focus);
    box-shadow: inset 0 1px var(--focus);
  }
  input {
    flex: 0 0 calc(var(--order-width) + 60px);
    height: 100%;
    padding: 0;
    border: 0;
    background: none;
    outline: none;
    font-size: 13.5px;
    text-overflow: ellipsis;
  }
  input:placeholder-shown:not(:has(+ output)) {
    flex-grow: 1;
  }
  p,
  output {
    display: -webkit-box;
    overflow: hidden;
    line-height: 16px;
    -webkit-box-orient: vertical;
    -webkit-line-clamp: 2;
    line-clamp: 2;
  }
  #completions {
    position: absolute;
    bottom: calc(100% + 5px);
    left: 8px;
    z-index: 10;
    width: 520px;
    padding: 4px;
    border: 1px solid var(--line-strong);
    border-radius: 8px;
    background: var(--raised);
    box-shadow: var(--shadow);
  }
  .list-item {
    min-height: 28px;
    padding: 0 10px;
    border-radius: 4px;
  }
</style>
