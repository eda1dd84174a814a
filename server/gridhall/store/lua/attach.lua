#!lua
-- Store a value beside a room, unless the room is gone or has too many.
--
-- keys  head, the hash
-- args  1 the name    2 the value    3 how many the hash may hold
--
-- Returns 1 if it was stored.
local function run(keys, args)
  local head, hash = unpack(keys)
  local others = redis.call('HLEN', hash) - redis.call('HEXISTS', hash, args[1])
  if redis.call('EXISTS', head) == 0 or others >= tonumber(args[3]) then
    return 0
  end
  redis.call('HSET', hash, args[1], args[2])
  return 1
end
