<script lang="ts">
  import { MediaQuery } from 'svelte/reactivity'
  import Empty from '../../ui/Empty.svelte'
  import Icon from '../../ui/Icon.svelte'
  import Popover from '../../ui/Popover.svelte'
  import Screen from '../../ui/Screen.svelte'
  import ByHand from '../add/ByHand.svelte'
  import { editionOf } from '../../../shared/editions'
  import { go, navigation, view, watch } from '../kit'
  import PanelView from '../panel/PanelView.svelte'
  import CharacterRow from './CharacterRow.svelte'
  import Sheet from './Sheet.svelte'

  const asked = watch('party.view', () => (void view.revision, {}))
  const party = $derived(asked.value)
  const editing = $derived(party?.characters.find(({ id }) => id === navigation.subject))
  let adding = $state(false)

  const narrow = new MediaQuery('(width < 1240px)')
</script>

{#if editing}
  <Screen title="{view.rows.get(editing.id)?.name}’s sheet">
    {#key editing.id}<Sheet character={editing} traits={party?.traits ?? []} close={() => go('party')} />{/key}
  </Screen>
{:else}
  <Screen title="Party">
    {#snippet tools()}
      <button onclick={() => go('import')}><Icon name="download" size={15} />Import</button>
      <Popover label="Add a character" icon="add" bind:open={adding}>
        {#snippet children(close)}<ByHand character {close} />{/snippet}
      </Popover>
    {/snippet}
    {#if party?.characters.length}
      <div class="pad">
        <table>
          <thead>
            <tr class="groups">
              <td colspan="6"></td>
              <th scope="colgroup" class="eyebrow first" colspan={party.passives.length}>
                {editionOf(view.setup.edition).labels.passive}
              </th>
              <th scope="colgroup" class="eyebrow first" colspan={party.saves.length}>Saves</th>
              <td colspan={narrow.current ? 1 : 2} class="first"></td>
            </tr>
            <tr>
              {#each ['Character', 'Here', 'Hit points'] as label (label)}<th scope="col">{label}</th>{/each}
              {#each ['AC', 'Speed', 'Init.'] as label (label)}<th scope="col" class="number">{label}</th>{/each}
              {#each [party.passives, party.saves] as labels, group (group)}
                {#each labels as label, index (label)}<th scope="col" class={['number', { first: index === 0 }]}>
                    {label}
                  </th>{/each}
              {/each}
              {#if !narrow.current}<th scope="col" class="first wide">Afflictions</th>{/if}
              <th scope="col" class={{ first: narrow.current }}><span class="sr-only">More</span></th>
            </tr>
          </thead>
          <tbody>
            {#each party.characters as character (character.id)}
              {const row = $derived(view.rows.get(character.id))}
              {#if row}<CharacterRow {character} {row} passives={party.passives} isNarrow={narrow.current} />{/if}
            {/each}
          </tbody>
        </table>
        <p class="muted small">Click a name to fill in scores, saves, skills, spell slots, traits and a portrait.</p>
        <div class="panels">
          {#each party.panels as panel (panel.id)}<div class="card"><PanelView {panel} wide /></div>{/each}
        </div>
      </div>
    {:else if party}
      <Empty
        icon="party"
        title="No characters yet"
        text="A name, level, hit points, AC and Constitution are enough. The full sheet can wait."
      >
        <button class="primary" onclick={() => (adding = true)}>Add the first character</button>
      </Empty>
    {/if}
  </Screen>
{/if}

<style>
  .pad {
    padding-top: 8px;
  }
  th {
    white-space: nowrap;
  }
  .groups > * {
    padding-bottom: 0;
    border-bottom: 0;
  }
  .first {
    border-left: 1px solid var(--line);
  }
  .panels {
    display: grid;
    grid-template-columns: repeat(2, minmax(0, 520px));
    gap: 12px;
    margin-top: 16px;
  }
  .wide {
    width: 100%;
  }
  p {
    margin-top: 12px;
  }
  @media (width < 1240px) {
    .pad {
      padding-inline: 8px;
    }
    table :global(:is(th, td)) {
      padding-inline: 4px;
    }
    th[scope='col'] {
      font-family: var(--font-display);
      font-weight: 600;
    }
  }
</style>
