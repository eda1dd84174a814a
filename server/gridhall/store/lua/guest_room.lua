#!lua
-- Note a room as one of a guest's own. From then on the guest is kept for good.
--
-- keys  guest, the guest's rooms of its kind
-- args  the room's code, the time, how many rooms to remember for a guest
local function run(keys, args)
  redis.call('PERSIST', keys[1])
  redis.call('ZADD', keys[2], args[2], args[1])
  if redis.call('HEXISTS', keys[1], 'login') == 0 then
    redis.call('ZREMRANGEBYRANK', keys[2], 0, -args[3] - 1)
  end
end
