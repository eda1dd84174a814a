#!lua flags=allow-oom
-- Raise a room's score in an index, if it is there.
--
-- keys  the index
-- args  1 the room's code    2 the score
local function run(keys, args)
  return redis.call('ZADD', keys[1], 'XX', 'GT', args[2], args[1])
end
