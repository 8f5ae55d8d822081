<!-- The whole window while no campaign is open. -->
<script lang="ts">
  import Icon from '../../ui/Icon.svelte'
  import type { AnyIcon } from '../../ui/icons'
  import Mark from '../../ui/Mark.svelte'
  import { go } from '../kit'
  import { importCampaign, openSample, watchStore, work } from './jobs.svelte'
  import NewCampaign from './NewCampaign.svelte'

  const SIGHTS: [AnyIcon, string][] = [
    ['party', 'A party, ready to play'],
    ['radiation', 'A radiation zone that keeps its own timers'],
    ['beast', 'A boss to take apart, limb by limb'],
    ['star', 'Hero points, to turn a failed save'],
  ]

  const list = watchStore('campaigns.list', () => ({}))
  const hasAny = $derived(!!list.value && list.value.campaigns.length + list.value.deleted.length > 0)
</script>

<div class="welcome">
  <header>
    <h1 class="row"><Mark size={52} />Leadscreen</h1>
    <p class="muted">It remembers every timer, save and penalty. You make the rulings.</p>
  </header>

  <section class="card stack" aria-labelledby="sample">
    <h2 id="sample">Try a fight</h2>
    <p class="muted">The sample campaign is yours to play with. Anything you do in it can be undone.</p>
    <ul class="stack grow">
      {#each SIGHTS as [icon, text] (icon)}
        <li class="row"><span class="sign"><Icon name={icon} size={20} /></span>{text}</li>
      {/each}
    </ul>
    <div class="row">
      <button class="primary" disabled={!!work.doing} onclick={openSample}>
        <Icon name="play" />Open the sample campaign
      </button>
    </div>
  </section>

  <section class="card stack" aria-labelledby="own">
    <h2 id="own">Start your own</h2>
    <NewCampaign />
  </section>

  <footer class="row">
    {#if hasAny}<button onclick={() => go('campaigns')}><Icon name="folder" />Your campaigns</button>{/if}
    <button class="quiet" disabled={!!work.doing} onclick={importCampaign}>
      <Icon name="download" />Import campaign…
    </button>
    <span class="muted small grow note">There is no Save button: each change is kept as you make it.</span>
  </footer>
</div>

<style>
  .welcome {
    display: grid;
    grid-template-columns: 5fr 6fr;
    align-content: start;
    gap: 20px;
    max-width: 980px;
    min-height: 100%;
    margin: auto;
    /* Not centred by its height: the offer of a book would move the choices under the pointer. */
    padding: max(24px, 50vh - 330px) 24px 24px;
  }
  header,
  footer {
    grid-column: 1 / -1;
  }
  h1 {
    gap: 14px;
    margin-bottom: 6px;
    font-size: 52px;
    line-height: 1.1;
  }
  header p {
    font-size: 17px;
  }
  .card {
    padding: 20px;
  }
  ul {
    justify-content: center;
    gap: 14px;
    margin: 0;
    padding: 0;
  }
  li {
    gap: 12px;
  }
  .sign {
    display: flex;
    padding: 9px;
    border-radius: 8px;
    background: var(--raised);
  }
  .note {
    text-align: right;
  }
</style>
