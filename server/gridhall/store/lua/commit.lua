#!lua
-- Append an entry to a room's log, if the log still ends where the caller thinks it does.
--
-- keys  head, log, then the indexes to update
-- args  1 the entry
--       2 how many of the channel's subscribers are the caller (0 or 1). One that keeps losing
--         races adds its name and a number of ms, each after a space, to ask for the next turn
--       then, for each index, the room's score there, or '' to take it out
local COMMITTED, LOST, WAIT = 0, 1, 2
local LONGEST_TURN_MS = 3000

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function run(keys, args)
  local head, log = keys[1], keys[2]
  local entry, code = args[1], string.match(head, ':room:(.+)')
  -- An entry is an array that begins with the tag expected at the head (0 to start a log).
  local _, after, tag, seq = cmsgpack.unpack_limit(entry, 3, 1)
  local claimant, turn_ms = string.match(args[2], ' (%w+) (%d+)')
  local current, turn, turn_ends = unpack(redis.call('HMGET', head, 'tag', 'turn', 'turn_ends'))

  -- Without turns, a node that commits without pause could starve a slower one for ever.
  if turn and turn ~= claimant then
    local left = turn_ends - now()
    if left > 0 and left <= LONGEST_TURN_MS then  -- Any longer, and the clock has been set back.
      return WAIT
    end
  end
  if tonumber(current or 0) ~= after then
    if current and claimant then
      redis.call('HSET', head, 'turn', claimant, 'turn_ends', now() + turn_ms)
    end
    return LOST
  end

  redis.call('XADD', log, seq .. '-0', '', entry)
  redis.call('HSET', head, 'tag', tag)
  if turn then
    redis.call('HDEL', head, 'turn', 'turn_ends')
  end
  for i = 3, #keys do
    local score = args[i]
    if score == '' then
      redis.call('ZREM', keys[i], code)
    else
      redis.call('ZADD', keys[i], score, code)
    end
  end

  -- Reading back its own entries would cost a node a fifth of each move.
  if redis.call('PUBSUB', 'SHARDNUMSUB', head)[2] > tonumber(string.sub(args[2], 1, 1)) then
    redis.call('SPUBLISH', head, 'e' .. entry)
  end
  return COMMITTED
end
