#!lua
-- Append an entry to a room's log, if the log still ends where the caller thinks it does.
--
-- keys  head, log, then the indexes to update
-- args  1 the tag expected at the head; '' to start a log
--       2 the new tag    3 the new seq    4 the entry    5 the room's code
--       6 how many of the channel's subscribers are the caller (0 or 1)
--       7 the caller's name if it keeps losing races and asks for the next turn, else ''
--       8 how long that turn should last, in ms
--       then, for each index, the room's score there, or '' to take it out
local COMMITTED, LOST, WAIT = 0, 1, 2

local function now()
  local time = redis.call('TIME')
  return time[1] * 1000 + math.floor(time[2] / 1000)
end

local function run(keys, args)
  local head, log = keys[1], keys[2]
  local after, tag, seq, entry, code, own_subscribers, claimant, turn_ms = unpack(args, 1, 8)
  local current, turn, turn_ends = unpack(redis.call('HMGET', head, 'tag', 'turn', 'turn_ends'))

  -- Without turns, a node that commits without pause could starve a slower one for ever.
  if turn and turn ~= claimant and now() < tonumber(turn_ends) then
    return WAIT
  end
  if (current or '') ~= after then
    if current and claimant ~= '' then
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
    local score = args[i + 6]
    if score == '' then
      redis.call('ZREM', keys[i], code)
    else
      redis.call('ZADD', keys[i], score, code)
    end
  end

  -- Reading back its own entries would cost a node a fifth of each move.
  if redis.call('PUBSUB', 'SHARDNUMSUB', head)[2] > tonumber(own_subscribers) then
    redis.call('SPUBLISH', head, 'e' .. entry)
  end
  return COMMITTED
end
