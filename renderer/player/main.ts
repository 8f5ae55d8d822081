import '../ui/index.css'
import { mount } from 'svelte'
import type { PlayerBridge } from '../../shared/views/player'
import { Shown } from './shown.svelte'
import Stage from './Stage.svelte'

const shown = new Shown()
;(window as unknown as { display: PlayerBridge }).display.listen((update) => shown.take(update))
mount(Stage, { target: document.body, props: { shown, role: 'main', audible: true } })
