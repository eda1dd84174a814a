#!lua
-- Store a new guest, who expires unless they come back or play.
--
-- keys  guest
-- args  the token's hash, the name, the lifetime in seconds, the device's label or ''
local function run(keys, args)
  redis.call('HSET', keys[1], 'token', args[1], 'name', args[2])
  if args[4] ~= '' then
    redis.call('HSET', keys[1], 'label', args[4])
  end
  redis.call('EXPIRE', keys[1], args[3])
end
