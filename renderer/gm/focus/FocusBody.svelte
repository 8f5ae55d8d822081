<script lang="ts">
  import type { Focus, GmView, Row } from '../../../shared/views/gm'
  import Icon from '../../ui/Icon.svelte'
  import RuleLink from '../../ui/RuleLink.svelte'
  import { run, selection, view } from '../kit'
  import { isCount } from '../kit/words'
  import LiveNote from '../notes/LiveNote.svelte'
  import BadgeChip from '../order/BadgeChip.svelte'
  import Actions from '../panel/Actions.svelte'
  import { phones } from '../phones/status.svelte'
  import Panels from '../panel/Panels.svelte'
  import StatBlock from '../statblock/StatBlock.svelte'
  import DeathSaves from './DeathSaves.svelte'
  import Numbers from './Numbers.svelte'
  import Pools from './Pools.svelte'

  let { focus, row, block }: { focus: Focus; row: Row; block: GmView['block'] } = $props()

  const badges = $derived(row.badges.filter((badge) => !isCount(badge)))
  const deeds = $derived(focus.actions.filter((action) => action.primary))
  /** A panel's item has a Reveal button of its own. */
  const secrets = $derived.by(() => {
    const items = focus.panels
      .flatMap((panel) => (panel.quiet ? [] : panel.parts))
      .flatMap((part) => (part.part === 'list' ? part.items : []))
    return focus.secrets.filter(({ secret }) => !items.some((item) => item.secret === secret))
  })
</script>

{#if row.segments?.length}<Pools creature={row.id} parts={row.segments} />{/if}
{#if focus.deathSaves}<DeathSaves creature={row.id} saves={focus.deathSaves} />{/if}
{#if badges.length || secrets.length || deeds.length}
  <div class="row wrap marks">
    {#each badges as badge, index (index)}<BadgeChip {badge} full />{/each}
    {#each secrets as { secret, label } (secret)}
      <button
        class="small quiet muted"
        title="Players have not been told of this"
        onclick={() => run({ type: 'secret.reveal', creatures: [row.id], secret })}
      >
        <Icon name="hidden" size={13} /> Reveal {label}
      </button>
    {/each}
    <span class="grow"></span>
    <Actions actions={deeds} about="{row.name}’s turn" />
  </div>
{/if}
{#if focus.reminders.length}
  <ul class="notice small" aria-label="Keep in mind" data-tone={view.acting.has(row.id) ? 'warn' : 'plain'}>
    {#each focus.reminders as { source, text, ref }, index (index)}
      <li><b><RuleLink {ref} text={source} /></b> {text}</li>
    {/each}
  </ul>
{/if}
<div class="stack tight"><Numbers {focus} brief={!!block && row.kind !== 'pc' && !selection.ids.length} /></div>
<Panels panels={focus.panels} creature={row.id}>
  <span class="row deeds">
    <Actions
      actions={focus.actions.filter((action) => !action.primary && (phones.status.on || !action.forPhones))}
      about="{row.name}’s turn"
    />
  </span>
</Panels>
{#if focus.notes}<div class="notes" role="note">
    <LiveNote subject={{ on: 'creature', creature: focus.id }} text={focus.notes} about={row.name} />
  </div>{/if}
{#if block}<StatBlock view={block} creature={row.id} />{/if}

<style>
  .row.marks {
    gap: 4px;
  }
  ul {
    display: grid;
    gap: 2px;
    list-style: none;
  }
  ul[data-tone='plain'] {
    --tone: var(--line-strong);
    --tone-soft: var(--surface);
  }
  .deeds {
    flex-wrap: wrap;
    gap: 3px;
    margin-left: auto;
  }
  .notes {
    padding-left: 10px;
    border-left: 2px solid var(--line);
  }
  b {
    margin-right: 3px;
  }
</style>
