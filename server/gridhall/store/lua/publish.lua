#!lua flags=allow-oom
-- Send a message to the other nodes that have a room loaded.
--
-- keys  head
-- args  the message
local function run(keys, args)
  if redis.call('PUBSUB', 'SHARDNUMSUB', keys[1])[2] > 1 then
    redis.call('SPUBLISH', keys[1], args[1])
  end
end
