#!lua flags=allow-oom
-- Run one command that takes something away, on each of some keys. It works on a full Redis.
--
-- keys  the keys
-- args  the command, then what follows its key
--
-- Returns the last reply.
local function run(keys, args)
  local reply
  for _, key in ipairs(keys) do
    reply = redis.call(args[1], key, unpack(args, 2))
  end
  return reply
end
