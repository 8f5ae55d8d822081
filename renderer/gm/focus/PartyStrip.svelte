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
  const best = $derived(
    skills.map((_, place) => Math.max(...party.map(({ id }) => scores.get(id)?.[place]?.value ?? 0))),
  )
  const afflicted = $derived(party.map((row) => ({ ...row, ...marksOf(row) })).filter(({ badges }) => badges.length))
</script>

<div class="stack">
  <section aria-label="Passive scores">
    <table>
      <thead>
        <tr>
          <th scope="col">Passive</th>
          {#each skills as skill (skill)}<th scope="col">{skill}</th>{/each}
        </tr>
      </thead>
      <tbody>
        {#each party as { id, name } (id)}
          <tr>
            <th scope="row">
              <button class="bare truncate" title={name} onclick={(event) => pick([id], event)}>{name}</button>
            </th>
            {#each skills as skill, place (skill)}
              {const number = $derived(scores.get(id)?.[place])}
              <td class={{ best: number?.value === best[place] }}>
                {#if number}<Explain label="{name}’s passive {skill}" {number} />{/if}
              </td>
            {/each}
          </tr>
        {/each}
      </tbody>
    </table>
  </section>
  {#if afflicted.length}
    <ul class="stack tight" aria-label="Afflictions">
      {#each afflicted as { id, name, badges } (id)}
        <li class="row wrap">
          <span class="muted small">{name}</span>
          {#each badges as badge, index (index)}<BadgeChip {badge} full />{/each}
        </li>
      {/each}
    </ul>
  {/if}
</div>

<style>
  div {
    flex: 1 1 232px;
  }
  ul {
    padding: 0;
    list-style: none;
  }
  li.row {
    gap: 3px 4px;
  }
  :is(th, td) {
    padding: 0 3px;
    border: 0;
    line-height: 24px;
    text-align: center;
  }
  thead th {
    border-bottom: 1px solid var(--line);
    font: 600 13px/24px var(--font-display);
    white-space: nowrap;
  }
  /* The names get whatever the scores leave. */
  th:first-child {
    width: 100%;
    max-width: 0;
    padding-left: 0;
    text-align: left;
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
