#!lua flags=no-writes
-- Read what a node is missing of a room's log.
--
-- keys  head, log
-- args  the seq at which the node's copy ends
--
-- Returns nil if there is no such room, else {the head's tag, the entries after that seq...}.
local function run(keys, args)
  local tag = redis.call('HGET', keys[1], 'tag')
  if not tag then
    return nil
  end
  -- Even if the tag is the caller's: a torn write may have left an entry beyond the head.
  local result = {tag}
  for i, entry in ipairs(redis.call('XRANGE', keys[2], args[1] + 1, '+')) do
    result[i + 1] = entry[2][2]
  end
  return result
end
