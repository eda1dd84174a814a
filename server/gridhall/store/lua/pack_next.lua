#!lua flags=allow-oom
-- Walk along an index of rooms by last activity. A room that wakes up comes by again.
--
-- keys  the index, and the key that holds the score up to which it has been walked
-- args  1 the highest score to walk to    2 about how many rooms to give
--       3 optional: the score up to which the caller has dealt with them
--
-- Returns code, score, code, score... Rooms with equal scores come together.
local function run(keys, args)
  local index, mark = unpack(keys)
  local latest, most, done = unpack(args)
  local walked = redis.call('GET', mark) or '-1'
  if done and tonumber(done) > tonumber(walked) then
    walked = done
    redis.call('SET', mark, done)
  end
  local some = redis.call('ZRANGE', index, '(' .. walked, latest, 'BYSCORE', 'LIMIT', 0, most, 'WITHSCORES')
  if #some == 0 then
    return some
  end
  return redis.call('ZRANGE', index, '(' .. walked, some[#some], 'BYSCORE', 'WITHSCORES')
end
