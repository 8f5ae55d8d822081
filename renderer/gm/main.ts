import './warmUp'
import '../ui/index.css'
import { flushSync, mount } from 'svelte'
import { guardRepeats } from '../ui/repeats'
import App from './App.svelte'
import { openPreferences } from './frame/preferences.svelte'
import { openView } from './kit/view.svelte'
import { takePictureJobs } from './map/picture/jobs'

/** Otherwise the first view is laid out twice: without them, and with. */
const FONTS = ['1px Inter', '600 1px "Barlow Condensed"', '1px "Source Serif"', 'italic 1px "Source Serif"']

// The empty screen is laid out, and never painted, while the main process loads the rules.
async function start(): Promise<void> {
  await Promise.allSettled(FONTS.map((font) => document.fonts.load(font)))
  guardRepeats()
  mount(App, { target: document.body })
  flushSync()
  document.body.getBoundingClientRect()
  void openPreferences()
  void openView()
}

takePictureJobs()
// A top-level await would have the bundler split the page into many more files.
void start()
