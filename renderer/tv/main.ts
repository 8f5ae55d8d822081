import '../ui/index.css'
import { mount } from 'svelte'
import Tv from './Tv.svelte'

mount(Tv, { target: document.body })
