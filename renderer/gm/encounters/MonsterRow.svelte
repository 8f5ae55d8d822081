<script lang="ts">
  import { EDITION_NAMES, LIMITS } from '../../../shared/basics'
  import type { CommandOf } from '../../../shared/commands'
  import type { EncounterView, RowView } from '../../../shared/views/prep'
  import { challengeText } from '../../../shared/words'
  import Icon from '../../ui/Icon.svelte'
  import type { MenuItem } from '../../ui/menu'
  import Menu from '../../ui/Menu.svelte'
  import Popover from '../../ui/Popover.svelte'
  import RuleLink from '../../ui/RuleLink.svelte'
  import { run, view } from '../kit'
  import SavingField from '../kit/SavingField.svelte'
  import { withNumber } from './numbers'

  let { encounter, row }: { encounter: EncounterView; row: RowView } = $props()

  const which = $derived({ encounter: encounter.id, row: row.id })
  const { monster } = $derived(row)
  const name = $derived(row.name ?? monster.name)
  const points = $derived(row.hp.map((hp) => hp ?? monster.hp))
  const [least, most] = $derived([Math.min(...points), Math.max(...points)])

  type Changes = Omit<CommandOf<'encounter.row'>, 'type' | 'encounter' | 'row'>
  const change = (changes: Changes) => ({ type: 'encounter.row' as const, ...which, ...changes })
  const set = (changes: Changes) => run(change(changes))
  const remove = () => run({ type: 'encounter.removeRow', ...which })

  const menu = $derived<MenuItem[]>([
    { label: row.ally ? 'Make it a foe' : 'Make it an ally', icon: 'shield', run: () => set({ ally: !row.ally }) },
    {
      label: 'Give one a row of its own',
      icon: 'copy',
      disabled: points.length < 2,
      run: () => run({ type: 'encounter.splitRow', ...which }),
    },
    ...encounter.waves
      .filter(({ id }) => id !== row.wave)
      .map(({ id, name }) => ({ label: `Move to “${name}”`, run: () => set({ wave: id }) })),
    { label: 'Remove', icon: 'trash', danger: true, apart: true, run: remove },
  ])
</script>

<li class="row" aria-label={name}>
  <span class="row count">
    <button
      class="icon small"
      aria-label="One {name} fewer"
      onclick={() => (points.length > 1 ? set({ count: points.length - 1 }) : remove())}
    >
      <Icon name="minus" size={13} />
    </button>
    <SavingField
      label="How many"
      inputmode="numeric"
      value={points.length}
      save={(text) => withNumber('How many', text, LIMITS.addAtOnce, (count) => (count ? change({ count }) : null))}
    />
    <button class="icon small" aria-label="One {name} more" onclick={() => set({ count: points.length + 1 })}>
      <Icon name="add" size={13} />
    </button>
  </span>
  <span class="grow what">
    <b class="truncate"><RuleLink text={name} ref={monster.inBestiary ? `monster:${row.block}` : undefined} /></b>
    <span class="truncate muted small">
      {[
        row.ally && 'Ally',
        monster.edition !== view.setup.edition && EDITION_NAMES[monster.edition],
        row.name && monster.name,
        monster.cr !== null && `CR ${challengeText(monster.cr)}`,
        `AC ${monster.ac}`,
      ]
        .filter(Boolean)
        .join(' · ')}
    </span>
  </span>
  <Popover label="Name and hit points of {name}" class="points" title="Roll or type its hit points, or name it">
    {#snippet trigger()}{#if row.rolled}<Icon name="dice" size={14} />{/if}{least === most ? least : `${least}–${most}`} HP{/snippet}
    <div class="stack own">
      <div class="row">
        <h2 class="grow">Hit points</h2>
        <button class="small" data-autofocus disabled={!monster.hitDice} onclick={() => set({ hp: 'rolled' })}>
          <Icon name="dice" size={14} />Roll {monster.hitDice}
        </button>
        <button class="small" onclick={() => set({ hp: 'average' })}>Average</button>
      </div>
      <div class="row wrap each">
        {#each row.hp as hp, index (index)}
          <SavingField
            label="Hit points of {name} {index + 1}"
            inputmode="numeric"
            placeholder={String(monster.hp)}
            value={hp}
            save={(text) =>
              withNumber('Hit points', text, LIMITS.number, (value) => change({ hp: row.hp.with(index, value) }))}
          />
        {/each}
      </div>
      <div class="field">
        Your own name for {points.length > 1 ? 'them' : 'it'}
        <SavingField
          label="Own name"
          placeholder={monster.name}
          value={row.name}
          save={(text) => change({ name: text || null })}
        />
      </div>
    </div>
  </Popover>
  <SavingField
    class="alias"
    label="Public name"
    placeholder="Public name"
    title="What players know it by"
    value={row.alias}
    save={(text) => change({ alias: text || null })}
  />
  {#if encounter.zones.length > 0}
    <select aria-label="Zone" bind:value={() => row.zone, (zone) => set({ zone })}>
      <option value={null}>No zone</option>
      {#each encounter.zones as zone (zone.id)}<option value={zone.id}>{zone.name}</option>{/each}
    </select>
  {/if}
  <button
    class="icon"
    aria-label="Hidden from players"
    title={row.hidden ? 'Hidden from players' : 'Players see it'}
    aria-pressed={row.hidden}
    onclick={() => set({ hidden: !row.hidden })}
  >
    <Icon name={row.hidden ? 'hidden' : 'shown'} size={15} />
  </button>
  <Menu label="More for {name}" items={menu} />
</li>

<style>
  li {
    flex-wrap: wrap;
    gap: 4px 6px;
    padding: 4px 0;
    border-top: 1px solid var(--line);
  }
  .count {
    flex: none;
    gap: 0;
  }
  .count :global(input) {
    width: 36px;
    padding: 0;
    text-align: center;
  }
  .what {
    flex-basis: 120px;
  }
  li :global(.points) {
    min-width: 66px;
  }
  .what > * {
    display: block;
    line-height: 1.3;
  }
  li :global(.alias) {
    width: 116px;
  }
  select {
    width: 96px;
  }
  .own {
    width: 320px;
  }
  .each :global(input) {
    width: 56px;
  }
</style>
