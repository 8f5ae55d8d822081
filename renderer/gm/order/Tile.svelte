<!-- One part of a creature, or one member of a group: a small bar that can be picked. -->
<script lang="ts">
  import type { ComponentProps } from 'svelte'
  import type { Id } from '../../../shared/basics'
  import Icon from '../../ui/Icon.svelte'
  import HealthBar from './HealthBar.svelte'

  interface Props {
    label: string
    health: ComponentProps<typeof HealthBar>
    picked: boolean
    onclick: (event: MouseEvent) => void
    title?: string
    /** For a member of a group. */
    member?: { id: Id; name: string; hidden: boolean }
    acting?: boolean
  }
  let { label, health, picked, onclick, title, member, acting = false }: Props = $props()
</script>

<button
  class="bare"
  data-own-click
  data-creature={member?.id}
  aria-label={member && `${member.name}: ${health.hp}/${health.maxHp}`}
  aria-current={acting ? 'true' : undefined}
  aria-pressed={picked}
  {title}
  {onclick}
>
  <span class="label">
    <span class={['truncate', { broken: health.broken }]}>{label}</span>
    {#if member?.hidden}<Icon name="hidden" size={10} />{/if}
    <b>{health.hp}</b>
  </span>
  <HealthBar hp={health.hp} maxHp={health.maxHp} cut={health.cut} tempHp={health.tempHp} broken={health.broken} />
</button>

<style>
  button {
    --bar: 3px;
    min-width: 52px;
    max-width: 160px;
    min-height: 24px;
    padding: 1px 4px 4px;
    border-radius: 3px;
    background: color-mix(in srgb, var(--line-strong) 13%, transparent);
    outline-offset: -1px;
  }
  button:hover {
    background: var(--hover);
  }
  button[aria-pressed='true'] {
    background: var(--picked);
    box-shadow: inset 0 0 0 1px var(--focus);
  }
  .label {
    display: flex;
    align-items: center;
    justify-content: space-between;
    gap: 4px;
    color: var(--muted);
    font-size: 11px;
    line-height: 16px;
  }
  b {
    color: var(--text);
  }
  .broken {
    text-decoration: line-through;
  }
  [aria-current] .truncate {
    margin-left: -2px;
    padding: 0 3px;
    border-radius: 3px;
    background: var(--amber-fill);
    color: var(--on-amber);
    line-height: 14px;
  }
  /* Four parts still fit across with their names. */
  @media (width < 1240px) {
    .label {
      gap: 2px;
    }
    .truncate {
      font: 600 12px/16px var(--font-display);
      letter-spacing: 0.02em;
    }
  }
</style>
