#!lua flags=no-writes
-- Read a room's chat.
--
-- keys  chat
-- args  the time of the last line that the caller has
local function run(keys, args)
  return redis.call('XRANGE', keys[1], args[1] + 1, '+')
end
