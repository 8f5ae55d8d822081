<script lang="ts">
  import { EDITION_NAMES } from '../../../shared/basics'
  import Icon from '../../ui/Icon.svelte'
  import Menu from '../../ui/Menu.svelte'
  import Mark from '../../ui/Mark.svelte'
  import DisplayControl from '../display/DisplayControl.svelte'
  import { menuItem, view } from '../kit'
  import ActionButton from '../kit/ActionButton.svelte'
  import PhonesControl from '../phones/PhonesControl.svelte'
  import Clock from '../time/Clock.svelte'
  import Boards from './Boards.svelte'
</script>

<header class="row">
  <span class="mark"><Mark size={26} /></span>
  <div class="row campaign">
    <Menu
      label="Campaign"
      class="quiet"
      items={[
        ...menuItem('go.endSession'),
        ...menuItem('go.campaigns'),
        ...menuItem('go.settings'),
        ...menuItem('go.about', true),
      ]}
    >
      {#snippet trigger()}
        <b class="truncate">{view.setup.name}</b>
        <span class="muted small">
          Session {view.session} <span class="edition">· {EDITION_NAMES[view.setup.edition]}</span>
        </span>
        <Icon name="down" size={13} />
      {/snippet}
    </Menu>
  </div>
  <Clock />
  <div class="row grow boards"><Boards /></div>
  <div class="row history">
    <ActionButton id="undo" text="Undo" class="stacked" />
    <ActionButton id="redo" class="stacked" />
  </div>
  <PhonesControl />
  <DisplayControl />
</header>

<style>
  header {
    flex: none;
    gap: 0;
    height: 44px;
    padding-right: 8px;
    contain: strict;
    border-bottom: 1px solid var(--line);
    background: var(--sunken);
  }
  .mark {
    display: grid;
    flex: none;
    place-items: center;
    width: var(--rail);
  }
  .campaign {
    flex: 0 50 var(--order-width);
    min-width: 180px;
    margin-right: 16px;
    padding: 0 8px 0 3px;
  }
  .campaign > :global(button) {
    flex: 0 1 auto;
    min-width: 0;
    gap: 8px;
  }
  .boards {
    flex-basis: auto;
    justify-content: flex-end;
    gap: 0;
    margin-left: 12px;
  }
  .boards > :global(.board) {
    /* Short statuses stay whole, and the long ones share what is left. */
    flex: 1 1 0;
    min-width: 28px;
    max-width: max-content;
    overflow: hidden;
  }
  /* Whatever opens from here ends under its button, or else where the due rolls begin. */
  header :global(.floating[role='dialog']:not(.floating *)) {
    --under-bar: 42px;
    --clear: calc(var(--side-width) + 4px);
    inset: var(--under-bar) max(anchor(right), var(--clear)) auto auto;
    position-area: none;
    position-try-fallbacks: --from-the-left;
    width: max-content;
    max-width: min(560px, 100vw - var(--clear) - 4px);
  }
  @position-try --from-the-left {
    inset: var(--under-bar) auto auto 4px;
  }
  .history {
    flex: none;
    gap: 0;
    margin: 0 4px;
    padding: 0 4px;
    border-inline: 1px solid var(--line);
  }
  @media (width >= 1120px) {
    .campaign {
      container-type: inline-size;
    }
  }
  @container (width < 260px) {
    .campaign b {
      display: none;
    }
  }
  @media (width < 1120px) {
    .campaign b,
    .edition {
      display: none;
    }
    .campaign {
      flex: none;
      min-width: 0;
      margin-right: 4px;
      padding: 0;
    }
    .boards {
      margin-left: 4px;
    }
    header :global(.stacked) {
      padding: 0 4px;
      font-size: 11px;
      letter-spacing: 0;
    }
    .boards > :global(.board) {
      flex-basis: min-content;
      gap: 2px;
      height: 42px;
      padding: 0 3px;
    }
    .campaign .small {
      color: var(--text);
    }
  }
</style>
