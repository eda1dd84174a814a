#!lua
-- Note a room that a guest has watched.
--
-- keys  the rooms that the guest has watched
-- args  the room's code, the time, how many rooms to remember, and for how many seconds
local function run(keys, args)
  redis.call('ZADD', keys[1], args[2], args[1])
  redis.call('ZREMRANGEBYRANK', keys[1], 0, -args[3] - 1)
  redis.call('EXPIRE', keys[1], args[4])
end
