#!lua
-- Keep an analysis, unless a node that took over from a stalled one has got as far already.
--
-- keys  the hash; the head of its room, or for a record the index of the hash's fields by age
-- args  1 the field    2 the share that is done, a space and the rest
--       3 how many records to keep, or 0 for a room
--
-- Returns 0 if the room is gone.
local function done_of(value)
  return tonumber(string.match(value, '^[^ ]+'))
end

local function run(keys, args)
  local hash, owner = unpack(keys)
  local field, value, most = args[1], args[2], tonumber(args[3])
  if most == 0 and redis.call('EXISTS', owner) == 0 then
    return 0
  end
  if done_of(value) > done_of(redis.call('HGET', hash, field) or '0') then
    redis.call('HSET', hash, field, value)
  end
  if most > 0 then
    local now = redis.call('TIME')
    redis.call('ZADD', owner, now[1] + now[2] / 1e6, field)
    if redis.call('ZCARD', owner) > most then
      redis.call('HDEL', hash, redis.call('ZPOPMIN', owner)[1])
    end
  end
  return 1
end
