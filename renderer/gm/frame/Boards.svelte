<!-- The rule systems' campaign-wide panels, and the keys that they ask for. -->
<script lang="ts">
  import { untrack } from 'svelte'
  import type { Action, Panel } from '../../../shared/views/panel'
  import Icon from '../../ui/Icon.svelte'
  import { run, useActions, view } from '../kit'
  import FormButton from '../kit/FormButton.svelte'
  import { forms } from '../kit/forms.svelte'
  import { filled, keyedId } from '../panel/filled'
  import Gauge from '../panel/Gauge.svelte'
  import PanelBox from '../panel/PanelBox.svelte'

  const keyed = $derived(
    view.boards.flatMap((board) =>
      board.parts
        .flatMap((part) => (part.part === 'actions' ? part.actions : []))
        .flatMap((action) => (action.key ? [{ board, action }] : [])),
    ),
  )
  /** The actions are offered anew only when this changes, and not with every change of a board. */
  const offered = $derived(JSON.stringify(keyed.map(({ action }) => [keyedId(action), action.label])))

  function take(id: string) {
    const found = keyed.find(({ action }) => keyedId(action) === id)
    const command = found && !found.action.fields?.length ? filled(found.action) : undefined
    if (command) void run(command)
    else if (found) forms.open = `board.${found.board.id}`
  }

  const entry = (action: Action) => ({
    id: keyedId(action),
    label: action.label.slice(0, 100),
    group: 'Fight' as const,
    keys: [action.key?.toUpperCase() ?? ''],
    play: true,
    run: () => take(keyedId(action)),
  })
  useActions(() => (void offered, untrack(() => keyed.map(({ action }) => entry(action)))))

  const shown = $derived(view.boards.filter((board) => !board.pinned && !board.betweenFights))
  const isWordy = (board: Panel) => (board.status?.length ?? 0) > 3
  /** With several statuses there is room for their words alone. */
  const crowded = $derived(shown.filter(isWordy).length > 2)

  const meterOf = (board: Panel) =>
    board.parts.flatMap((part) => (part.part === 'gauge' && (part.min ?? 0) < 0 ? [part] : []))[0]
</script>

{#each shown as board (board.id)}
  {const meter = $derived(!crowded && meterOf(board))}
  <FormButton
    id="board.{board.id}"
    label={board.title}
    title={[board.title, board.status].filter(Boolean).join(': ')}
    class="stacked board"
  >
    {#snippet trigger()}
      <span class="truncate title">{board.title}</span>
      <span class="row face" data-tone={board.tone}>
        {#if !crowded || !isWordy(board)}
          <span class={['row sign', { toned: board.tone, muted: !board.tone }]}>
            <Icon name={board.icon ?? 'gauge'} size={15} />
          </span>
        {/if}
        {#if board.status}
          <span class={['truncate small', { wordy: !crowded && isWordy(board), toned: crowded && board.tone }]}>
            {board.status}
          </span>
          {#if meter}<span class="row meter" aria-hidden="true">
              <Gauge label={meter.label} value={meter.value} min={meter.min} max={meter.max} />
            </span>{/if}
        {/if}
      </span>
    {/snippet}
    <PanelBox panel={board} />
  </FormButton>
{/each}

<style>
  .face {
    gap: 6px;
    max-width: 100%;
    height: 15px;
    color: var(--text);
    font: 520 12px/15px var(--font-text);
    letter-spacing: 0;
  }
  /* Read first, and drawn beneath. */
  .title {
    order: 1;
    max-width: 100%;
    margin: -2px 0;
    line-height: 16px;
  }
  .sign {
    flex: none;
  }
  /* It gives way before the status does. */
  .meter {
    flex: 0 1000 auto;
    width: 72px;
    min-width: 24px;
    margin: 0 4px;
  }
  @media (width < 1240px) {
    .meter {
      display: none;
    }
  }
  @media (width < 1120px) {
    .wordy {
      display: none;
    }
    .title {
      max-height: 26px;
      margin: 0 0 -3px;
      padding-bottom: 2px;
      line-height: 12px;
      white-space: normal;
    }
  }
</style>
