<script lang="ts">
  import { Virtualizer } from 'virtua/svelte'
  import type { InputOf } from '../../../shared/requests'
  import { AUDIENCE_NAMES, AUDIENCES, type Audience } from '../../../shared/views/summary'
  import Screen from '../../ui/Screen.svelte'
  import Tabs from '../../ui/Tabs.svelte'
  import { drafts, go, listen, navigation, view, watch } from '../kit'
  import Additions from './Additions.svelte'
  import ChatParts from './ChatParts.svelte'
  import Exports from './Exports.svelte'
  import Page from './Page.svelte'

  const CHRONICLE = 'chronicle'
  const LOOKS = [
    { id: 'page', label: 'Page' },
    { id: 'markdown', label: 'Markdown' },
    { id: 'chat', label: 'Chat' },
  ] as const

  let audience = $state<Audience>('players')
  let as = $state<InputOf<'summary.preview'>['as']>('page')
  let progress = $state<{ done: number; of: number } | null>(null)
  const session = $derived(
    navigation.subject === CHRONICLE ? null : Math.min(Number(navigation.subject) || view.session, view.session),
  )

  const sessions = watch('summary.sessions', () => (void view.revision, {}))
  const entry = $derived(sessions.value?.find((one) => one.session === session))
  $effect(() => listen('summary.progress', (now) => (progress = now)))
</script>

<Screen title="Summaries">
  {#snippet tools()}<Exports {session} {audience} />{/snippet}
  <div class="split">
    <nav aria-label="Game sessions">
      <button class="list-item" aria-current={session === null} onclick={() => go('summaries', CHRONICLE)}>
        <b>The whole chronicle</b>
      </button>
      <Virtualizer data={sessions.value ?? []} getKey={({ session }) => session} itemSize={34}>
        {#snippet children(one)}
          <button
            class="list-item"
            aria-current={one.session === session}
            onclick={() => go('summaries', String(one.session))}
          >
            <span>Session {one.session}</span>
            <span class="muted truncate">{one.title || (one.session === view.session ? 'under way' : '')}</span>
          </button>
        {/snippet}
      </Virtualizer>
    </nav>
    <div class="desk">
      <div class="row tabs">
        <Tabs label="Reader" tabs={AUDIENCES.map((id) => ({ id, label: AUDIENCE_NAMES[id] }))} bind:value={audience} />
        <span class="grow"></span>
        {#if progress}<progress value={progress.done} max={progress.of} aria-label="Writing the chronicle"
          ></progress>{/if}
        <Tabs label="Preview as" tabs={LOOKS} bind:value={as} />
      </div>
      {#key `${session} ${audience} ${as}`}
        {const preview = watch(
          'summary.preview',
          () => (void view.revision, void drafts.typed, { session, audience, as }),
        )}
        <!-- svelte-ignore a11y_no_noninteractive_tabindex -->
        <section class="scroll preview" aria-label="Preview" tabindex="0">
          {#if preview.error}<p class="error" role="alert">{preview.error}</p>
          {:else if !preview.value}<p class="muted">Writing…</p>
          {:else if as === 'page'}<Page html={preview.value.join('')} {session} {audience} />
          {:else}<ChatParts parts={preview.value} />{/if}
        </section>
      {/key}
      <aside class="stack pad scroll" aria-label="Your own words">
        {#if entry}<Additions {entry} {audience} />
        {:else if session === null}
          <p class="muted">Every game session in order, with what you added to each and without what you left out.</p>
        {/if}
      </aside>
    </div>
  </div>
</Screen>

<style>
  .split {
    --list-width: min(220px, 19.5vw);
  }
  .desk {
    display: grid;
    grid-template: auto minmax(0, 1fr) / minmax(0, 1fr) clamp(200px, 24%, 320px);
  }
  .tabs {
    flex-wrap: wrap;
    gap: 0 16px;
    padding: 6px 20px 0;
    border-bottom: 1px solid var(--line);
  }
  .preview {
    grid-row: 2;
    padding: 18px 20px;
    background: var(--sunken);
    outline-offset: -2px;
  }
  aside {
    grid-area: 1 / 2 / span 2;
    border-left: 1px solid var(--line);
  }
</style>
