#!lua flags=allow-oom
-- Count a wrong password, or tell of those counted.
--
-- keys  the guesser (a hash, for one name from one place), the name's count, the address's count
-- args  1 to count one now or 0; for how many ms they are remembered
--
-- Returns the guesser's count, the ms since their last, the name's count and the address's.
local function run(keys, args)
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  if args[1] == '1' then
    redis.call('HINCRBY', keys[1], 'count', 1)
    redis.call('HSET', keys[1], 'last', now)
    redis.call('PEXPIRE', keys[1], args[2])
    for i = 2, 3 do
      redis.call('INCR', keys[i])
      redis.call('PEXPIRE', keys[i], args[2], 'NX')
    end
  end
  local count, last = unpack(redis.call('HMGET', keys[1], 'count', 'last'))
  local for_name, from_address = unpack(redis.call('MGET', keys[2], keys[3]))
  return {tonumber(count or 0), now - (last or 0), tonumber(for_name or 0), tonumber(from_address or 0)}
end
