<script lang="ts">
  import type { Row } from '../../../shared/views/gm'
  import type { CharacterView } from '../../../shared/views/prep'
  import { capital } from '../../../shared/words'
  import Explain from '../../ui/Explain.svelte'
  import type { MenuItem } from '../../ui/menu'
  import Menu from '../../ui/Menu.svelte'
  import Portrait from '../../ui/Portrait.svelte'
  import { numberText } from '../../ui/working'
  import { keepInBestiary } from '../bestiary/library.svelte'
  import { go, run, toast } from '../kit'
  import TestBonus from '../kit/TestBonus.svelte'
  import { isCount } from '../kit/words'
  import BadgeChip from '../order/BadgeChip.svelte'
  import HealthBar from '../order/HealthBar.svelte'
  import Actions from '../panel/Actions.svelte'

  interface Props {
    character: CharacterView
    row: Row
    passives: string[]
    /** The afflictions have no column then, and go on a line of their own. */
    isNarrow: boolean
  }
  let { character, row, passives, isNarrow }: Props = $props()

  const creatures = $derived([row.id])
  const about = $derived(
    [
      row.kind === 'ally' ? 'Ally' : `Level ${character.stats.level}`,
      row.standing !== 'up' && capital(row.standing),
      character.stats.className,
    ]
      .filter(Boolean)
      .join(' · '),
  )
  const edit = () => go('party', row.id)

  async function remove() {
    const { name } = row
    if (await run({ type: 'creature.remove', creatures })) toast(`${name} is removed. Undo brings them back.`)
  }

  const menu = $derived<MenuItem[]>([
    { label: 'Edit the sheet', icon: 'edit', run: edit },
    { label: 'Notes', icon: 'notes', run: () => go('notes', `creature:${row.id}`) },
    { label: 'Save to the bestiary, for other campaigns', icon: 'beast', run: () => keepInBestiary(row.id) },
    { label: 'Remove from the campaign', icon: 'trash', danger: true, apart: true, run: remove },
  ])

  /** Here, hit points, AC, speed, initiative and the buttons. */
  const OTHER_COLUMNS = 6
  const afflictions = $derived(row.badges.filter((badge) => !isCount(badge)))
  const hasSecondLine = $derived(isNarrow && afflictions.length > 0)
</script>

{#snippet marks()}
  <div class="row wrap marks">
    {#each afflictions as badge, index (index)}<BadgeChip {badge} full />{/each}
  </div>
{/snippet}

<tr class={{ muted: row.absent || row.standing === 'dead', continued: hasSecondLine }}>
  <th scope="row">
    <div class="row">
      <Portrait image={row.portrait} name={row.name} size={34} />
      <div class="grow who">
        <button class="link truncate" title="Edit the sheet" onclick={edit}>{row.name}</button>
        <span class="muted small truncate" title={about}>{about}</span>
      </div>
      {#each row.badges.filter(isCount) as badge, index (index)}<BadgeChip {badge} />{/each}
    </div>
  </th>
  <td>
    <input
      type="checkbox"
      aria-label="{row.name} is here"
      title="An absent character takes no turns, and their timers stand still"
      bind:checked={() => !row.absent, (here) => run({ type: 'creature.absent', creatures, absent: !here })}
    />
  </td>
  <td>
    <div class="stack health">
      <span>{numberText(row.hp)}<span class="muted">/{row.maxHp}{row.tempHp ? ` +${row.tempHp}` : ''}</span></span>
      <HealthBar hp={row.hp} maxHp={row.maxHp} cut={row.cut} tempHp={row.tempHp} />
    </div>
  </td>
  <td class="number big"><Explain label="AC" number={character.ac} /></td>
  <td class="number"><Explain label="Speed" number={character.speed} /></td>
  <td class="number"><TestBonus test={character.initiative} /></td>
  {#each character.passives as passive, index (index)}
    <td class={['number big', { first: index === 0 }]}>
      <Explain label="Passive {passives[index]}" number={passive} />
    </td>
  {/each}
  {#each character.saves as test, index (index)}<td class={['number', { first: index === 0 }]}>
      <TestBonus {test} />
    </td>{/each}
  {#if !isNarrow}<td class="first">{@render marks()}</td>{/if}
  <td class={{ first: isNarrow }}>
    <div class="row last">
      {#if row.kind === 'pc'}<Actions actions={[character.levelUp]} about={row.name} />{/if}
      <Menu label="More for {row.name}" items={menu} />
    </div>
  </td>
</tr>
{#if hasSecondLine}
  <tr>
    <th scope="row"><span class="sr-only">{row.name}’s afflictions</span></th>
    <td class="second" colspan={OTHER_COLUMNS + character.passives.length + character.saves.length}>
      {@render marks()}
    </td>
  </tr>
{/if}

<style>
  th > .row {
    width: clamp(130px, 13vw, 260px);
  }
  .last {
    justify-content: end;
    gap: 2px;
    width: max-content;
    margin-left: auto;
  }
  .who {
    display: grid;
  }
  .who span {
    font-weight: 400;
    white-space: nowrap;
  }
  .health {
    gap: 3px;
    min-width: 76px;
    white-space: nowrap;
  }
  .number {
    white-space: nowrap;
  }
  .big {
    font-size: 15px;
    font-weight: 620;
  }
  .first {
    border-left: 1px solid var(--line);
  }
  .continued > :is(th, td) {
    border-bottom: 0;
  }
  .second {
    padding-top: 0;
  }
  /* A long tag is cut short, and never widens the table. */
  .marks {
    gap: 4px;
    min-width: 140px;
    contain: inline-size;
  }
  @media (width < 1240px) {
    th > .row {
      width: 136px;
    }
    th > .row > :global(:first-child) {
      display: none;
    }
    .health {
      min-width: 48px;
    }
  }
</style>
