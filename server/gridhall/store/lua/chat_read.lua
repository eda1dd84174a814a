#!lua flags=no-writes
-- Read a room's chat.
--
-- keys  chat, packed chat
-- args  the time after which lines are wanted
--
-- Returns {the packed lines or nil, the stream's entries}.
local function run(keys, args)
  return {redis.call('GET', keys[2]), redis.call('XRANGE', keys[1], args[1] + 1, '+')}
end
