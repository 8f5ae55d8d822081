<script lang="ts">
  import { reference } from '../ui/reference.svelte'
  import Toasts from '../ui/Toasts.svelte'
  import StoreBanner from './campaigns/StoreBanner.svelte'
  import Lazy from './frame/Lazy.svelte'
  import Rail from './frame/Rail.svelte'
  import ReferenceDrawer from './frame/ReferenceDrawer.svelte'
  import TopBar from './frame/TopBar.svelte'
  import { useWindowActions } from './frame/actions'
  import { usePreferences } from './frame/preferences.svelte'
  import { drafts, go, navigation, toast, view } from './kit'
  import { onShortcut } from './kit/actions.svelte'
  import { followDrafts } from './kit/drafts.svelte'
  import { isMapFile, openMaps } from './map/files'
  import Play from './play/Play.svelte'
  import Skipping from './time/Skipping.svelte'

  useWindowActions()
  usePreferences()
  followDrafts()

  const framed = $derived(view.campaign !== 'none' && navigation.screen !== 'welcome')
  const bareScreen = $derived(
    navigation.screen === 'campaigns' || navigation.screen === 'about' ? navigation.screen : 'welcome',
  )

  function ondragover(event: DragEvent) {
    if (event.dataTransfer?.types.includes('Files')) event.preventDefault()
  }

  function ondrop(event: DragEvent) {
    if (event.defaultPrevented || !event.dataTransfer?.files.length) return
    event.preventDefault()
    const files = [...event.dataTransfer.files]
    if (view.campaign === 'open' && files.every(isMapFile)) return void openMaps(files)
    // Only an entry can be a folder, and it must be taken while the event lasts.
    navigation.dropped = [...event.dataTransfer.items].flatMap(
      (item) => item.webkitGetAsEntry() ?? item.getAsFile() ?? [],
    )
    if (view.campaign === 'open') go('import')
    else toast('Open a campaign first. The files will be waiting on its Import screen.')
  }
</script>

<svelte:window onkeydown={onShortcut} {ondragover} {ondrop} />

<div class={['app', { mapped: view.map }]}>
  {#if framed}<TopBar />{/if}
  <StoreBanner />
  <div class={['body', { framed }]}>
    {#if framed}
      <Rail />
      <main>
        {#key view.opened}
          <div class={['play', { away: navigation.screen !== 'play' }]}><Play /></div>
        {/key}
        <!-- What is open on a screen belongs to one campaign. Only the list of campaigns outlasts a change. -->
        {#key navigation.screen === 'campaigns' || drafts.campaign}<Lazy screen={navigation.screen} />{/key}
      </main>
      {#if reference.ref !== null}<ReferenceDrawer ref={reference.ref} />{/if}
    {:else}
      <main><Lazy screen={bareScreen} /></main>
    {/if}
  </div>
</div>
<Skipping />
<Toasts />

<style>
  .app {
    --order-width: clamp(270px, 26vw, 460px);
    --rail: 60px;
    display: flex;
    flex-direction: column;
    height: 100%;
  }
  .mapped {
    --order-width: clamp(270px, 24.6vw, 400px);
    --side-width: clamp(260px, 21.5vw, 380px);
  }
  @media (width < 1120px) {
    .app {
      --rail: 52px;
    }
  }
  .body {
    position: relative;
    display: grid;
    flex: 1;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
    min-height: 0;
  }
  .framed {
    grid-template-columns: var(--rail) minmax(0, 1fr);
  }
  main {
    contain: strict;
    overflow: auto;
  }
  .play {
    position: absolute;
    inset: 0;
  }
  /* It keeps its layout, so leaving and coming back cost little. */
  .away {
    z-index: -1;
    content-visibility: hidden;
  }
</style>
