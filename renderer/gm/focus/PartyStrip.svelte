<!-- What the GM rolls against without asking, and who suffers from what. Hit points are in the list beside it. -->
<script lang="ts">
  import Explain from '../../ui/Explain.svelte'
  import { partyRows, view, watch } from '../kit'
  import { marksOf } from '../kit/words'
  import BadgeChip from '../order/BadgeChip.svelte'
  import { pick } from '../order/picking.svelte'

  const asked = watch('party.view', () => (void view.revision, {}))
  const skills = $derived(asked.value?.passives ?? [])
  const scores = $derived(new Map(asked.value?.characters.map(({ id, passives }) => [id, passives])))
  const party = $derived(partyRows())
  const afflicted = $derived(party.map((row) => ({ ...row, ...marksOf(row) })).filter(({ badges }) => badges.length))
</script>

<!-- svelte-ignore a11y_no_noninteractive_tabindex (it scrolls) -->
<section class="scroll" aria-label="Passive scores" tabindex="0">
  <table>
    <thead>
      <tr>
        <th>Passive</th>
        {#each party as { id, name } (id)}
          <th><button class="bare truncate" title={name} onclick={(event) => pick([id], event)}>{name}</button></th>
        {/each}
      </tr>
    </thead>
    <tbody>
      {#each skills as skill, place (skill)}
        {const best = $derived(Math.max(...party.map(({ id }) => scores.get(id)?.[place]?.value ?? 0)))}
        <tr>
          <th scope="row">{skill}</th>
          {#each party as { id, name } (id)}
            {const number = $derived(scores.get(id)?.[place])}
            <td class={{ best: number?.value === best }}>
              {#if number}<Explain label="{name}’s passive {skill}" {number} />{/if}
            </td>
          {/each}
        </tr>
      {/each}
    </tbody>
  </table>
</section>
{#if afflicted.length}
  <ul class="row wrap" aria-label="Afflictions">
    {#each afflicted as { id, name, badges } (id)}
      <li class="row wrap">
        <span class="muted small">{name}</span>
        {#each badges as badge, index (index)}<BadgeChip {badge} full />{/each}
      </li>
    {/each}
  </ul>
{/if}

<style>
  ul.row {
    gap: 3px 14px;
    padding: 0;
    list-style: none;
  }
  li.row {
    gap: 3px 4px;
  }
  section {
    min-height: 82px;
  }
  table {
    table-layout: fixed;
  }
  :is(th, td) {
    padding: 0 6px;
    border: 0;
    line-height: 20px;
    text-align: center;
  }
  thead th {
    border-bottom: 1px solid var(--line);
    color: var(--text);
  }
  th:first-child {
    width: 96px;
    padding-left: 0;
    color: var(--muted);
    font-size: 12px;
    font-weight: 400;
    text-align: left;
    white-space: nowrap;
  }
  th button {
    max-width: 100%;
    vertical-align: top;
    white-space: nowrap;
  }
  td {
    color: var(--muted);
  }
  .best {
    color: var(--text);
    font-weight: 620;
  }
</style>
