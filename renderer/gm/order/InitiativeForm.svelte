<!-- Number, Enter, number, Enter. Each number is set as it is entered, and the list holds still meanwhile. -->
<script lang="ts">
  import { flushSync } from 'svelte'
  import { LAIR } from '../../../shared/basics'
  import NumberField from '../../ui/NumberField.svelte'
  import { VisibleRows } from '../../ui/visibleRows.svelte'
  import { rowsOf, run, view } from '../kit'
  import { keyLabel } from '../kit/keys'
  import { phones } from '../phones/status.svelte'
  import { order } from './picking.svelte'

  let { close }: { close: () => void } = $props()

  const lines = $state(
    order.layout.entries
      .filter(({ key }) => key !== LAIR && !view.rows.get(key)?.absent)
      .map(({ ids, initiative }) => {
        const [row] = rowsOf(ids)
        const name = ids.length > 1 ? `${row?.family} ×${ids.length}` : (row?.name ?? '')
        return {
          ids,
          name,
          character: row?.kind === 'pc',
          value: initiative ?? undefined,
          set: initiative ?? undefined,
          entered: false,
        }
      })
      .sort((a, b) => Number(b.character) - Number(a.character)),
  )
  type Entered = (typeof lines)[number]

  let form = $state<HTMLFormElement>()
  const visibleRows = new VisibleRows({ count: () => lines.length })
  visibleRows.draw('0')
  $effect(() => visibleRows.lookSoon())

  function focus(index: number) {
    visibleRows.draw(String(index))
    flushSync()
    form?.querySelector<HTMLElement>(index < lines.length ? `[data-key="${index}"] input` : '.primary')?.focus()
  }

  function keep(line: Entered) {
    if (line.value === undefined || line.value === line.set) return
    line.set = line.value
    void run({ type: 'initiative.set', creatures: line.ids, value: line.value })
  }

  /** The first line after `from` that passes the test, going round. */
  function after(from: number, test: (line: Entered) => boolean): number {
    const later = lines.findIndex((line, index) => index > from && test(line))
    return later < 0 ? lines.findIndex((line, index) => index !== from && test(line)) : later
  }

  /** Goes to the next line that Enter has not passed, so no number that is still to come can miss the list. */
  function enter(at: number, finish: boolean) {
    const line = lines[at]
    if (line) line.entered = true
    const next = finish ? -1 : after(at, ({ entered }) => !entered)
    focus(next < 0 ? lines.length : next)
    if (finish) form?.requestSubmit()
  }

  function onkeydown(event: KeyboardEvent & { currentTarget: HTMLInputElement }, at: number) {
    if (event.key === 'Enter') {
      if (!event.currentTarget.validity.valid) return event.preventDefault()
      enter(at, event.ctrlKey || event.metaKey)
    } else if (event.key === 'ArrowDown' || event.key === 'ArrowUp') {
      focus(Math.max(0, at + (event.key === 'ArrowDown' ? 1 : -1)))
    } else if (/^\p{L}$/u.test(event.key) && !event.ctrlKey && !event.metaKey) {
      const named = after(at, (line) => line.name.toLowerCase().startsWith(event.key.toLowerCase()))
      if (named >= 0) focus(named)
    } else return
    event.preventDefault()
  }

  function onsubmit(event: SubmitEvent) {
    event.preventDefault()
    if (!view.turn.round) void run({ type: 'fight.start', ask: phones.status.on })
    else if (lines.some((line) => line.value === undefined)) void run({ type: 'initiative.roll' })
    close()
  }
</script>

<form class="stack" bind:this={form} {onsubmit}>
  <h2>Initiative</h2>
  <p class="muted small">
    Type a number and Enter. A letter jumps to that name. Blanks are rolled, one roll for each group.
    {#if phones.status.on && !view.turn.round}Players are asked for theirs.{/if}
  </p>
  <div class="stack tight scroll" {@attach visibleRows.watch}>
    {#each lines as line, index (line.ids[0])}
      <div class="row line" data-key={index}>
        {#if visibleRows.has(String(index))}<NumberField
            label="{line.name}’s initiative"
            hideLabel
            placeholder="roll"
            width={56}
            bind:value={line.value}
            onfocus={(event) => event.currentTarget.select()}
            onblur={() => keep(line)}
            onkeydown={(event) => onkeydown(event, index)}
          />{/if}
        <span class={['truncate', { muted: !line.character }]}>{line.name}</span>
      </div>
    {/each}
  </div>
  <div>
    <button class="primary">
      {view.turn.round ? 'Done' : 'Start fight'} <kbd aria-hidden="true">{keyLabel('Ctrl+Enter')}</kbd>
    </button>
  </div>
</form>

<style>
  .line {
    flex: none;
    min-height: var(--control);
  }
  form {
    width: 270px;
  }
  .scroll {
    max-height: 55vh;
  }
</style>
