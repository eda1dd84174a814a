#!lua flags=allow-oom
-- Take a user off the leaderboards and keep them off, or put them back.
--
-- keys  unranked, the user's ratings, then the leaders of each rule that they have played
-- args  the user, 1 to rank them or 0, then those rules
local function run(keys, args)
  local user, ranked = args[1], args[2] == '1'
  redis.call(ranked and 'SREM' or 'SADD', keys[1], user)
  for i = 3, #keys do
    if ranked then
      redis.call('ZADD', keys[i], cmsgpack.unpack(redis.call('HGET', keys[2], args[i]))[1], user)
    else
      redis.call('ZREM', keys[i], user)
    end
  end
end
