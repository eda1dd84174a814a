#!lua flags=allow-oom
-- Forget old seeks, and the matches whose rooms exist now.
--
-- keys  seeks, touched, matches (see seek.lua)
-- args  for how many ms a ticket is known; then the finished matches
--
-- Returns match, terms, match, terms... for some of those that are unfinished.
local AT_ONCE = 1000

local function run(keys, args)
  local seeks, touched, matches = unpack(keys)
  for i = 2, #args do
    redis.call('HDEL', matches, args[i])
  end
  local latest = redis.call('TIME')[1] * 1000 - args[1]
  for _, ticket in ipairs(redis.call('ZRANGE', touched, '-inf', latest, 'BYSCORE', 'LIMIT', 0, AT_ONCE)) do
    local user = string.match(ticket, '[^:]+')
    if redis.call('HGET', seeks, user) == ticket then
      redis.call('HDEL', seeks, user)
    end
    redis.call('HDEL', seeks, ticket, ticket .. '+')
    redis.call('ZREM', touched, ticket)
  end
  return #args == 1 and redis.call('HRANDFIELD', matches, AT_ONCE, 'WITHVALUES')
end
