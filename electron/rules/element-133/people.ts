// Whom the party meets After The End.
import type { People } from '../../core/engine/contributions'

export const WASTELAND_PEOPLE: People = {
  roles: ['barkeep', 'sentry', 'trader', 'medic', 'mechanic', 'scavenger', 'grower', 'preacher', 'courier', 'boss'],
  firstNames:
    'Amps Bex Cinder Dell Edie Flint Gauge Hollis Ines Juno Kit Lug Mags Nico Opal Pike Quill Rivet Sal Tack Una Vern Wick Yuri Zeke Arlo Birdie Cass Dov Etta Fuse Greer Hank Ida Jett Lark Moss Noor Otis Pru'.split(
      ' ',
    ),
  lastNames:
    'Ashby Boiler Cistern Dustin Eastgate Ferro Gasket Halfmile Ironside Junction Kerosene Lastlight Mercer Ninefingers Overpass Pylon Quarry Rustin Siding Tinner Underhill Valve Weller Yardley Brine Culvert Depot Freeway Slate Tarmac'.split(
      ' ',
    ),
  manners: [
    'taps a dead Geiger counter for luck',
    'sniffs all food, even yours',
    'talks in old advertising slogans',
    'never sits with a window behind',
    'coughs, and says it is nothing',
    'prices your boots at a glance',
    'speaks as if on a radio, over',
    'saves every scrap of string',
    'laughs without making a sound',
    'checks the wind between sentences',
    'is formal, as people were before',
    'shouts, being half deaf',
    'takes things apart while listening',
    'will not say the names of the dead',
    'chews an unlit cigarette',
    'asks what day it is, and disputes it',
    'shakes hands only in gloves',
    'tells a different past each time',
    'rations words like water',
    'is cheerful about the worst things',
    'keeps a tally on one forearm',
    'flinches at bright light',
    'reads any label aloud',
    'calls everyone “citizen”',
  ],
  wants: [
    'a filter that still works',
    'word from a caravan that is late',
    'to hide a new mutation',
    'batteries, and no questions',
    'a place behind the wall for a child',
    'to know who fouled the well',
    'seeds that will come up true',
    'an escort through the hot zone',
    'the last page of a novel',
    'a debt in bullets forgiven',
    'someone to answer the night signal',
    'to bury a partner properly',
    'a part for the pump',
    'the boss replaced',
    'medicine, before anyone notices',
    'to see what is left of home',
  ],
}
