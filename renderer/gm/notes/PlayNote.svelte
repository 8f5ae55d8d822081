<script lang="ts">
  import { navigation, useActions } from '../kit'
  import FormButton from '../kit/FormButton.svelte'
  import { opens } from '../kit/forms.svelte'
  import FindNote from './FindNote.svelte'
  import NotePane from './NotePane.svelte'

  useActions(() => [{ ...opens('findNote'), label: 'Open a note…', group: 'Go', keys: ['J'], play: true }])
</script>

<div>
  <!-- Play stays mounted behind other screens, where a second editor on the same note would fall out of step. -->
  {#if navigation.screen === 'play'}
    <NotePane>
      {#snippet tools()}
        <FormButton id="findNote" label="Open" icon="search" class="small">
          {#snippet children(close)}<FindNote {close} />{/snippet}
        </FormButton>
      {/snippet}
    </NotePane>
  {/if}
</div>

<style>
  div {
    display: grid;
    flex: 99 1 340px;
    min-height: 320px;
    grid-template: minmax(0, 1fr) / minmax(0, 1fr);
  }
  /* To the left, so that its forms do not cover the due rolls. */
  div :global(.floating) {
    position-area: block-end span-inline-start;
  }
</style>
