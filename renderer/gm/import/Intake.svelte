<!-- Where text and files come in, with what became of the last import. -->
<script lang="ts">
  import type { Command } from '../../../shared/commands'
  import { listed, plural } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { addToTable } from '../bestiary/adding'
  import { attempt, go, run, toast } from '../kit'
  import Failures from './Failures.svelte'
  import { importing } from './importing.svelte'

  const FORMATS = [
    ['Text', 'Stat blocks from a PDF or a web page: 5e (2014 and 2024) and 3.5e'],
    ['Markdown', 'Homebrewery, GM Binder, Obsidian Fantasy Statblocks, whole books'],
    ['Other tools', '5etools, Improved Initiative, Foundry, Open5e, Fight Club, Tetra-cube, D&D Beyond characters'],
    ['Spreadsheets', 'CSV or TSV of monsters or of a party'],
  ]

  /** Pasting into the empty box is the whole gesture. */
  function onpaste(event: ClipboardEvent) {
    const text = event.clipboardData?.getData('text/plain')
    if (importing.text.trim() || !text?.trim()) return
    event.preventDefault()
    importing.text = text
    void importing.paste()
  }

  /** One who cannot join, say for a name that is taken, does not keep the others out. */
  async function joinParty(characters: string[]) {
    const joining: Command[] = []
    const refusals: string[] = []
    for (const block of characters) {
      const command = { type: 'creature.add', block, kind: 'pc' } as const
      const tried = await attempt('play.preview', { commands: [command] })
      if (tried.ok) joining.push(command)
      else refusals.push(tried.error)
    }
    const added = `Added ${joining.length} of ${plural(characters.length, 'character')}.`
    if (joining.length > 0 && !(await run(...joining))) return
    if (refusals.length > 0) toast([added, ...refusals.slice(0, 3)].join(' '), { tone: 'warn' })
    if (joining.length === 0) return
    if (importing.result) importing.result = { ...importing.result, characters: [] }
    go('party')
  }
</script>

<div class="intake pad">
  <div class="stack">
    {#if importing.result}
      {const { added, replaced, skipped, first, characters } = $derived(importing.result)}
      <div class="notice row wrap" data-tone="good" role="status">
        <span class="grow">
          {listed(
            [
              `${plural(added, 'creature')} added to the bestiary`,
              replaced && `${replaced} replaced`,
              skipped && `${skipped} skipped`,
            ].filter((part) => part !== 0),
          )}.
        </span>
        {#if characters.length > 0}
          <button onclick={() => joinParty(characters)}>
            Add {plural(characters.length, 'character')} to the party
          </button>
        {:else if first && added + replaced === 1}
          <button onclick={() => addToTable({ id: first })}>Add to the table</button>
        {/if}
        <button onclick={() => go('bestiary', first)}>Show in the bestiary</button>
        <button onclick={importing.undo}><Icon name="undo" />Undo import</button>
      </div>
    {/if}
    <Failures open />
    <textarea
      class="grow"
      aria-label="Text to import"
      placeholder="Paste one stat block, or a whole book of them."
      bind:value={importing.text}
      {onpaste}
      {@attach (box) => box.focus()}></textarea>
    <div class="row">
      <button class="primary" disabled={!importing.text.trim()} onclick={importing.paste}>Read the text</button>
      <span class="muted small">You see each creature before anything is kept.</span>
    </div>
  </div>
  <aside class="stack" aria-label="Files">
    <div class="files stack">
      <span class="muted"><Icon name="download" size={30} /></span>
      <h2>Drop files or a folder</h2>
      <p class="muted">Anywhere in the window, in any format below.</p>
      <div class="row">
        <button onclick={() => importing.pick(false)}>Choose files…</button>
        <button onclick={() => importing.pick(true)}>Choose a folder…</button>
      </div>
    </div>
    <dl class="card stack">
      {#each FORMATS as [kind, names] (kind)}
        <div>
          <dt class="eyebrow">{kind}</dt>
          <dd>{names}</dd>
        </div>
      {/each}
    </dl>
  </aside>
</div>

<style>
  .intake {
    display: grid;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr) 380px;
    gap: 20px;
    height: 100%;
  }
  textarea {
    min-height: 120px;
    max-height: none;
    padding: 12px 14px;
    resize: none;
    field-sizing: fixed;
  }
  .files {
    flex: 1;
    align-items: center;
    justify-content: center;
    padding: 20px;
    border: 1px dashed var(--line-strong);
    border-radius: 8px;
    text-align: center;
  }
  dl,
  dd {
    margin: 0;
  }
</style>
