<!-- Picks and moves tokens, and opens doors. -->
<script lang="ts">
  import type { Id } from '../../../../shared/basics'
  import { makesRoomFor } from '../../../../shared/map/crowding'
  import { centerOf, isSamePoint, type Point } from '../../../../shared/map/grid'
  import type { PlannedToken, Token as MapToken } from '../../../../shared/views/map'
  import Token from '../../../map/Token.svelte'
  import type { MenuItem } from '../../../ui/menu'
  import { partyRows, rowsOf, run, selection, targets, view } from '../../kit'
  import { hit } from '../../kit/hit.svelte'
  import { swinging } from '../doorway'
  import CreatureToken from '../layers/CreatureToken.svelte'
  import { viewing, type ToolProps } from '../viewing.svelte'
  import { commandsOf, keptOn, walksOf, type Drag } from '../walks'
  import { hintAt } from './hints'
  import { doorAt, menuAt, planAt, planning, tokenAt } from './menus'
  import TokenMenu from './TokenMenu.svelte'
  import { arrowOf, shifted, squareAt, type Gesture, type Held } from './tool'
  import Tool from './Tool.svelte'
  import Tray, { offTheMap } from './Tray.svelte'
  import WalkNote from './WalkNote.svelte'

  let { map }: ToolProps = $props()

  /** The first of `who` leads. */
  let drag = $state.raw<Drag & { who: Id[]; byKeys?: boolean }>()
  let planned = $state.raw<PlannedToken>()
  let lasso = $state.raw<{ x: number; y: number; width: number; height: number }>()
  let hovered = $state.raw<Point>()
  let menu = $state.raw<{ at: Point; items: MenuItem[] }>()

  const floor = $derived({ columns: map.columns, rows: map.rows, walls: view.mapWalls })
  const tokensOf = (ids: Id[]) => ids.flatMap((id) => viewing.tokens.get(id) ?? [])
  function inTheWayOf(who: Id[]): MapToken[] {
    const isInTheWay = makesRoomFor(rowsOf(who), map.sight > 0 && view.mapWalls.length > 0)
    return view.mapTokens.filter(({ id }) => !who.includes(id) && rowsOf([id]).some(isInTheWay))
  }
  const walks = $derived.by(() => {
    if (!drag) return []
    const { who } = drag
    return walksOf(tokensOf(who), who.length > 1 ? inTheWayOf(who) : [], drag, floor)
  })
  const lead = $derived(walks[0])
  const waiting = $derived(offTheMap())
  const under = $derived(hintAt(hovered))

  const clear = () => (drag = planned = lasso = undefined)
  const pin = () => (drag &&= { ...drag, via: [...drag.via, drag.to] })

  const party = () => partyRows().map(({ id }) => id)
  const inRoomsWithPages = () =>
    view.zones
      .filter(({ id }) => view.mapZones.some((shaped) => shaped.id === id && shaped.page))
      .filter(({ creatures }) => party().some((id) => creatures.includes(id)))
      .map(({ id }) => id)

  async function walk() {
    const [commands, before] = [commandsOf(walks), inRoomsWithPages()]
    if (!commands.length || !(await run(...commands)) || view.turn.round) return
    if (inRoomsWithPages().every((id) => before.includes(id))) return
    // The room's page shows only while nobody is picked. A party that was picked stays together all the same.
    if (party().length > 1 && party().every((id) => selection.has(id))) viewing.keepsTogether = true
    selection.clear()
  }

  function companyOf(id: Id): Id[] {
    if (viewing.keepsTogether && !view.turn.round && party().includes(id)) return party()
    return selection.has(id) ? selection.ids : []
  }

  function dragToken(token: MapToken, from: Point, held: Held): Gesture {
    const adds = held.ctrlKey || held.metaKey || held.shiftKey || hit.gathering
    const company = companyOf(token.id).filter((id) => id !== token.id)
    const grip = shifted(token.at, squareAt(from), -1)
    return {
      move(at, { altKey: setsDown }) {
        const to = keptOn(shifted(squareAt(at), grip), token.side, floor)
        if (drag && isSamePoint(to, drag.to) && setsDown === drag.setsDown) return
        drag = { who: [token.id, ...company], to, via: drag?.via ?? [], setsDown }
      },
      pin,
      drop() {
        if (drag) return walk()
        return adds ? selection.toggle([token.id]) : selection.set([token.id])
      },
      end: clear,
    }
  }

  function dragPlan(plan: PlannedToken, from: Point): Gesture {
    const grip = shifted(plan.at, squareAt(from), -1)
    return {
      move: (at) => (planned = { ...plan, at: keptOn(shifted(squareAt(at), grip), plan.side, floor) }),
      drop: () => planned && !isSamePoint(planned.at, plan.at) && planning(plan, planned.at),
      end: clear,
    }
  }

  function dragLasso([fromX, fromY]: Point): Gesture {
    const isCaught = (token: MapToken, [toX, toY]: Point) => {
      const [x, y] = centerOf(token)
      return (x - fromX) * (x - toX) <= 0 && (y - fromY) * (y - toY) <= 0
    }
    return {
      move([x, y]) {
        lasso = {
          x: Math.min(x, fromX),
          y: Math.min(y, fromY),
          width: Math.abs(x - fromX),
          height: Math.abs(y - fromY),
        }
      },
      drop: (to) => selection.set(view.mapTokens.filter((token) => isCaught(token, to)).map(({ id }) => id)),
      end: clear,
    }
  }

  function press(at: Point, held: Held): Gesture {
    clear()
    const [token, door, plan] = [tokenAt(at), doorAt(at), planAt(at)]
    if (token) return dragToken(token, at, held)
    if (door) return { drop: () => run(swinging(door)) }
    if (plan && !viewing.asPlayers) return dragPlan(plan, at)
    return held.shiftKey ? dragLasso(at) : { drop: () => selection.clear() }
  }

  /** With nobody picked and nobody acting, the keys move the party. */
  function step(by: Point) {
    const who = drag?.who ?? (targets().length ? targets() : party())
    const [leader] = tokensOf(who)
    if (!leader) return
    const to = keptOn(shifted(drag?.to ?? leader.at, by), leader.side, floor)
    drag = { who, to, via: drag?.via ?? [], setsDown: false, byKeys: true }
    viewing.show({ at: to, side: leader.side })
  }

  function key(event: KeyboardEvent): boolean {
    const arrow = arrowOf(event)
    if (arrow) step(arrow)
    else if (event.key === ' ') pin()
    else if (event.key === 'Escape' && drag) clear()
    else if (event.key === 'Enter') {
      void walk()
      clear()
    } else return false
    return true
  }

  // A move that was planned for one creature must not outlive its pick or its turn.
  $effect(() => {
    void [selection.picks, view.turn.active]
    return () => drag?.byKeys && clear()
  })

  function showMenu(at: Point) {
    const items = menuAt(at)
    menu = items.length ? { at, items } : undefined
  }

  const hint = $derived.by(() => {
    if (!drag) return under.text
    return drag.byKeys
      ? 'Enter moves. Space adds a waypoint. Esc cancels.'
      : 'Space adds a waypoint. Alt sets down without passing anything. Esc cancels.'
  })
</script>

{#snippet tray()}<Tray rows={waiting} />{/snippet}

<Tool
  {hint}
  {press}
  {key}
  cursor={drag ? 'grabbing' : under.cursor}
  hover={(at) => (hovered = at)}
  menu={showMenu}
  options={waiting.length && !drag ? tray : undefined}
>
  {#snippet drawing()}
    {#if lead?.path}
      {const { at, side } = $derived(lead.token)}
      {const points = $derived([at, ...lead.path].map((square) => centerOf({ at: square, side })).join(' '))}
      <polyline {points} stroke="var(--ink)" style:--width="5" />
      <polyline {points} stroke="var(--amber-fill)" style:--width="2.5" />
    {/if}
    {#if lasso}<rect {...lasso} />{/if}
  {/snippet}
  {#snippet overlay()}
    {#each walks as { token, to } (token.id)}
      <CreatureToken id={token.id} x={to[0]} y={to[1]} size={token.side} ghost />
    {/each}
    {#if planned}<Token
        x={planned.at[0]}
        y={planned.at[1]}
        size={planned.side}
        name={planned.name}
        side="foe"
        picked
      />{/if}
  {/snippet}
</Tool>
{#if lead}<WalkNote {map} {lead} {walks} />{/if}
{#if menu}{#key menu}<TokenMenu {...menu} close={() => (menu = undefined)} />{/key}{/if}

<style>
  polyline {
    fill: none;
    stroke-width: calc(var(--width) * var(--thin));
  }
  rect {
    fill: #6cc4e633;
    stroke: var(--party);
    stroke-width: var(--thin);
  }
</style>
