#!lua flags=allow-oom
-- Replace a string if it is as expected. An empty one is a missing key.
--
-- keys  the key
-- args  the expected value, the new one
--
-- Returns 1 if it was replaced.
local function run(keys, args)
  if (redis.call('GET', keys[1]) or '') ~= args[1] then
    return 0
  end
  if args[2] == '' then
    redis.call('DEL', keys[1])
  else
    redis.call('SET', keys[1], args[2])
  end
  return 1
end
