#!lua flags=allow-oom
-- Delete a room, and tell the nodes that have it loaded.
--
-- keys  the room's own keys, head first; then every index
-- args  1 the room's code    2 how many keys are its own
--       3 optional: delete only if its score in the first index is at most this
--
-- Returns 1 if a room was deleted.
local function run(keys, args)
  local code, own, latest = args[1], tonumber(args[2]), args[3]
  if latest then
    local score = redis.call('ZSCORE', keys[own + 1], code)
    if not score or tonumber(score) > tonumber(latest) then
      return 0
    end
  end
  local existed = redis.call('EXISTS', keys[1])
  redis.call('UNLINK', unpack(keys, 1, own))
  for i = own + 1, #keys do
    redis.call('ZREM', keys[i], code)
  end
  redis.call('SPUBLISH', keys[1], 'd')
  return existed
end
