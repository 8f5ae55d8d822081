<script lang="ts">
  import { LIMITS } from '../../../shared/basics'
  import { bookFor } from '../../../shared/books'
  import Book from '../bestiary/Book.svelte'
  import { go, watch } from '../kit'
  import { job, work } from './jobs.svelte'

  let { primary = false }: { primary?: boolean } = $props()

  const presets = watch('campaigns.presets', () => ({}))
  let name = $state('')
  let picked = $state<string>()
  const preset = $derived(picked ?? presets.value?.[0]?.id)
  const edition = $derived(presets.value?.find(({ id }) => id === preset)?.edition)
  const book = $derived(edition && bookFor(edition))

  async function create(event: SubmitEvent) {
    event.preventDefault()
    if (await job('Creating…', 'campaigns.create', { name: name.trim() || 'New campaign', preset })) go('play')
  }
</script>

<form class="stack" onsubmit={create}>
  <label class="field">
    Campaign name
    <input
      bind:value={name}
      maxlength={LIMITS.name}
      placeholder="New campaign"
      {@attach (input) => void (primary && input.focus())}
    />
  </label>
  <div class="stack tight" role="radiogroup" aria-label="Rules">
    {#each presets.value ?? [] as { id, name, about } (id)}
      <label class="preset">
        <input type="radio" name="preset" checked={id === preset} onchange={() => (picked = id)} />
        <strong>{name}</strong>
        <span class="muted small">{about}</span>
      </label>
    {/each}
  </div>
  {#if book}<Book id={book.id} offer />{/if}
  <div class="row">
    <button class={{ primary }} disabled={!!work.doing}>Create campaign</button>
    <span class="muted small">Any rule can be turned on or off later.</span>
  </div>
</form>

<style>
  .preset {
    display: grid;
    grid-template-columns: auto 1fr;
    align-items: center;
    gap: 0 10px;
    padding: 6px 10px;
    border: 1px solid var(--line);
    border-radius: 6px;
    cursor: pointer;
  }
  .preset:hover {
    background: var(--hover);
  }
  .preset:has(:checked) {
    border-color: var(--line-strong);
    background: var(--picked);
  }
  .preset input {
    grid-row: span 2;
  }
</style>
