#!lua flags=no-writes
-- Read all of a bucket's keys at one moment.
--
-- keys  the pattern of their names, which is in their slot
-- args  '1' to count them only
--
-- Returns a list of {name, type, when it expires, values}, or how many there are.
local READ = {
  string = {'MGET'}, hash = {'HGETALL'}, set = {'SMEMBERS'}, list = {'LRANGE', 0, -1},
  zset = {'ZRANGE', 0, -1, 'WITHSCORES'}, stream = {'XRANGE', '-', '+'},
}

local function run(keys, args)
  local found = redis.call('KEYS', keys[1])
  if args[1] == '1' then
    return #found
  end
  for i, name in ipairs(found) do
    local kind = redis.call('TYPE', name).ok
    local values = redis.call(READ[kind][1], name, unpack(READ[kind], 2))
    found[i] = {name, kind, redis.call('PEXPIRETIME', name), values}
  end
  return found
end
