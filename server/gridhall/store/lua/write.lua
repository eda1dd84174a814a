#!lua
-- Run one command that writes one key, in the same round as the other scripts.
--
-- keys  the key
-- args  the command, then what follows its key
local function run(keys, args)
  return redis.call(args[1], keys[1], unpack(args, 2))
end
