#!lua
-- Count a game for both of its players, once.
--
-- keys  counted (a hash of each counted room's answer), unranked, the rule's leaders;
--       then for each player: ratings, rated games, versus, the rule's graph
-- args  the room, the rule, the answer;
--       then for each player: the user, their new rating, the game, the graph's point, the field
--       of versus to raise
--
-- Returns the answer of the first count, or nil if a new rating does not follow the stored one.
local RATING, GAMES = 1, 4

local function run(keys, args)
  local counted, unranked, leaders = unpack(keys)
  local room, rule, answer = unpack(args)
  local earlier = redis.call('HGET', counted, room)
  if earlier then
    return earlier
  end
  for side = 0, 1 do
    local stored = redis.call('HGET', keys[4 + 4 * side], rule)
    local games = stored and cmsgpack.unpack(stored)[GAMES] or 0
    if cmsgpack.unpack(args[5 + 5 * side])[GAMES] ~= games + 1 then
      return nil
    end
  end
  for side = 0, 1 do
    local ratings, games, versus, graph = unpack(keys, 4 + 4 * side)
    local user, rating, game, point, outcome = unpack(args, 4 + 5 * side)
    local new = cmsgpack.unpack(rating)
    redis.call('HSET', ratings, rule, rating)
    redis.call('LPUSH', games, game)
    redis.call('HINCRBY', versus, outcome, 1)
    redis.call('HSET', graph, new[GAMES], point)
    if redis.call('SISMEMBER', unranked, user) == 0 then
      redis.call('ZADD', leaders, new[RATING], user)
    end
  end
  redis.call('HSET', counted, room, answer)
  return answer
end
