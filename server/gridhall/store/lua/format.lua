#!lua flags=no-writes
-- Read the stored data's format, or nil if there is no data.
--
-- keys  format
local function run(keys)
  return redis.call('GET', keys[1])
end
