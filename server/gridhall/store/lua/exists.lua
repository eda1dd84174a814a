#!lua flags=no-writes
-- Whether a room exists, as 1 or 0.
--
-- keys  head
local function run(keys)
  return redis.call('EXISTS', keys[1])
end
