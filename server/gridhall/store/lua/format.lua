#!lua flags=allow-oom
-- Raise the stored format to the caller's. Each format so far only adds to the one before.
--
-- keys  format
-- args  the caller's format
--
-- Returns the format that is stored now.
local function run(keys, args)
  local stored = redis.call('GET', keys[1]) or '0'
  if (tonumber(stored) or math.huge) >= tonumber(args[1]) then
    return stored
  end
  redis.call('SET', keys[1], args[1])
  return args[1]
end
