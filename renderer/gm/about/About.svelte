<script lang="ts">
  import Screen from '../../ui/Screen.svelte'
  import { ask, go, view, watch } from '../kit'
  import BookCredits from './BookCredits.svelte'

  const about = watch('app.about', () => ({}))
</script>

{#snippet licence(name: string, note: string, text?: string)}
  <details>
    <summary>{name} <span class="muted small">{note}</span></summary>
    <pre>{text ?? 'This package names its licence, and carries no text of it.'}</pre>
  </details>
{/snippet}

<Screen title="About">
  {#snippet tools()}
    {#if view.campaign !== 'open'}<button onclick={() => go('welcome')}>Back</button>{/if}
  {/snippet}
  {#if about.value}
    {const { version, electron, dataFolder, libraries } = $derived(about.value)}
    <div class="pad columns">
      <div class="stack">
        <div class="row name">
          <div>
            <h2 class="title">Leadscreen {version}</h2>
            <p class="muted">It remembers; you rule. Runs offline, on Electron {electron}.</p>
          </div>
        </div>
        <section class="card stack">
          <h2>Your data</h2>
          <p class="path">{dataFolder}</p>
          <div class="row">
            <button onclick={() => ask('app.reveal', { what: 'data' })}>Open data folder</button>
            <button onclick={() => ask('app.reveal', { what: 'errorLog' })}>Open error log</button>
          </div>
        </section>
        <section class="card stack">
          <h2>House rules</h2>
          <p>The rules are community homebrew. Where one is silent, the reference marks the ruling as ours.</p>
          <ul>
            <li>“Radiation (5e Variant Rule)”</li>
            <li>Leziad’s “Radiation”, for 3.5e</li>
            <li>“Intoxication”</li>
            <li>“Plasmids (3.5e Variant Rule)”</li>
            <li>Element 133’s “The Rules of Anarchy”</li>
          </ul>
        </section>
        <BookCredits />
      </div>
      <section class="card stack tight">
        <h2>Licences</h2>
        {@render licence('Leadscreen', 'MIT', about.value.licence)}
        {#each libraries as { name, identifier = '', text } (name)}
          {@render licence(name, identifier, text)}
        {/each}
      </section>
    </div>
  {:else if about.error}
    <p class="pad error">{about.error}</p>
  {/if}
</Screen>

<style>
  .columns {
    display: grid;
    grid-template-columns: minmax(0, 640px) minmax(0, 560px);
    gap: 20px;
    align-items: start;
    user-select: text;
  }
  .name {
    gap: 16px;
  }
  .title {
    font-size: 28px;
  }
  .path {
    overflow-wrap: anywhere;
  }
  ul {
    margin: 0;
    padding-left: 20px;
    list-style: disc;
  }
  summary {
    cursor: pointer;
  }
  pre {
    margin: 6px 0 10px;
    color: var(--muted);
    font: inherit;
    font-size: 12px;
    white-space: pre-wrap;
    overflow-wrap: anywhere;
  }
</style>
