#!lua flags=no-writes
-- Read what a node is missing of a room's log.
--
-- keys  head, log
-- args  the seq and the tag at which the node's copy ends
--
-- Returns nil if there is no such room, else {the head's tag, the entries after that seq...}.
local function run(keys, args)
  local tag = redis.call('HGET', keys[1], 'tag')
  if not tag then
    return nil
  end
  local result = {tag}
  if tag ~= args[2] then
    for i, entry in ipairs(redis.call('XRANGE', keys[2], args[1] + 1, '+')) do
      result[i + 1] = entry[2][2]
    end
  end
  return result
end
