<script lang="ts">
  import { SINGULAR } from '../../../shared/homebrew/kinds'
  import type { PackView, Shelves } from '../../../shared/requests/homebrew'
  import { capital, listed } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import { ask, toast, view, watch } from '../kit'
  import { desk, NEW } from './desk.svelte'
  import PackMaker from './PackMaker.svelte'
  import { changed } from './packs'

  let { shelves }: { shelves: Shelves } = $props()

  const listing = watch('packs.list', () => (void view.revision, void desk.library, {}))
  const packs = $derived(listing.value ?? [])
  const chosen = $derived(
    desk.chosen.packs === NEW ? undefined : (packs.find(({ id }) => id === desk.chosen.packs) ?? packs[0]),
  )
  const inUse = ({ entries }: PackView) => entries.every(({ state }) => state === 'same')
  const STATES = { new: '', same: 'Already here', differs: 'Replaces your version' }

  async function use({ id }: PackView) {
    await ask('packs.use', { pack: id })
    desk.library++
  }

  async function update({ id, name }: PackView) {
    const updated = await ask('packs.update', { pack: id })
    if (updated) changed(`${name} now holds this campaign’s versions.`, updated.ticket)
  }

  async function exported({ id }: PackView) {
    const saved = await ask('packs.export', { pack: id })
    if (saved) toast(`Saved as ${saved.path}`)
  }

  async function remove({ id, name }: PackView) {
    const removed = await ask('packs.remove', { pack: id })
    if (removed) changed(`${name} left your library. Campaigns keep their copies.`, removed.ticket)
  }
</script>

<div class="split">
  <nav aria-label="Packs">
    {#each packs as pack, index (pack.id)}
      {#if pack.shipped !== packs[index - 1]?.shipped}
        <h2 class="eyebrow">{pack.shipped ? 'With Leadscreen' : 'Your library'}</h2>
      {/if}
      <button class="list-item" aria-current={pack === chosen} onclick={() => (desk.chosen.packs = pack.id)}>
        <span class="grow truncate">{pack.name}</span>
        {#if inUse(pack)}<span class="chip" data-tone="good">in use</span>{/if}
      </button>
    {/each}
  </nav>
  <!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
  <section class="pad" aria-label="Pack" tabindex="0">
    <div class="stack page">
      {#if desk.refusal}
        <p class="notice row" data-tone="bad" role="alert">
          <span class="grow">{desk.refusal}</span>
          <button class="icon small" aria-label="Dismiss" onclick={() => (desk.refusal = '')}>
            <Icon name="close" size={14} />
          </button>
        </p>
      {/if}
      {#if chosen}
        {const replaced = $derived(chosen.entries.filter(({ state }) => state === 'differs'))}
        <div>
          <h2>{chosen.name}</h2>
          {#if chosen.author}<p class="muted">By {chosen.author}</p>{/if}
        </div>
        {#if chosen.about}<p class="about">{chosen.about}</p>{/if}
        {#if replaced.length > 0}
          <p class="notice">
            This campaign has another version of {replaced.length > 4
              ? `${replaced.length} of these`
              : listed(replaced.map(({ name }) => capital(name)))}. Using the pack puts its own in their place.
            Creatures keep their values.
          </p>
        {/if}
        <div class="row">
          <button class="primary" disabled={inUse(chosen)} onclick={() => use(chosen)}>
            {inUse(chosen) ? 'In this campaign' : 'Use in this campaign'}
          </button>
          <button onclick={() => exported(chosen)}><Icon name="upload" size={15} />Export</button>
          {#if !chosen.shipped}
            {#if replaced.length > 0}<button onclick={() => update(chosen)}>
                Update the pack from this campaign
              </button>{/if}
            <button class="quiet danger" onclick={() => remove(chosen)}>Remove from the library</button>
          {/if}
        </div>
        <table>
          <thead><tr><th>Holds</th><th>Kind</th><th><span class="sr-only">In this campaign</span></th></tr></thead>
          <tbody>
            {#each chosen.entries as { kind, name, state }, index (index)}
              <tr>
                <td>{capital(name)}</td>
                <td class="muted">{capital(SINGULAR[kind])}{kind === 'monsters' ? ', for your bestiary' : ''}</td>
                <td class={['number', state === 'differs' ? 'toned' : 'muted']} data-tone="warn">{STATES[state]}</td>
              </tr>
            {/each}
          </tbody>
        </table>
      {:else if desk.chosen.packs === NEW}
        <PackMaker {shelves} />
      {:else if listing.error}
        <p class="error">{listing.error}</p>
      {/if}
    </div>
  </section>
</div>

<style>
  .split {
    --list-width: min(210px, 19vw);
  }
  nav h2 {
    padding: 14px 14px 4px;
  }
  section {
    position: relative;
    outline-offset: -2px;
  }
  .page {
    gap: 14px;
    max-width: 720px;
  }
  .about {
    white-space: pre-line;
  }
</style>
