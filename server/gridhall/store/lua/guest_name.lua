#!lua flags=no-writes
-- Read a guest's name, or nil.
--
-- keys  guest
local function run(keys)
  return redis.call('HGET', keys[1], 'name')
end
