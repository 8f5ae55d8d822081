import { atlas, mapInUse, mapRule } from './maps'

mapRule.command('map.put', (game, { creatures, at }) => {
  for (const [index, { id }] of game.creatures(creatures).entries())
    atlas.edit(game).places[id] = { map: mapInUse(game).id, at: [at[0] + index, at[1]] }
})

mapRule.command('map.move', (game, { moves }) => {
  for (const { creature, path } of moves)
    atlas.edit(game).places[game.creature(creature).id] = { map: mapInUse(game).id, at: path.at(-1)! }
})
