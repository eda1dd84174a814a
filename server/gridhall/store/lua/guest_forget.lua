#!lua flags=allow-oom
-- Take a room off a guest's list.
--
-- keys  the guest's rooms of one kind
-- args  the room's code
local function run(keys, args)
  redis.call('ZREM', keys[1], args[1])
end
