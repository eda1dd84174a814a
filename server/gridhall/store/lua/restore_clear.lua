#!lua flags=allow-oom
-- Delete what an unfinished restore has left in a bucket.
--
-- keys  the pattern of its keys' names, which is in their slot
local function run(keys)
  for _, name in ipairs(redis.call('KEYS', keys[1])) do
    redis.call('UNLINK', name)
  end
end
