#!lua flags=no-writes
-- Read a whole room.
--
-- keys  head, log, answers, packed
-- args  '1' to read the answers too
--
-- Returns nil if there is no such room, else
-- {checkpoint or nil, later entries, pages of answers, the packed log or nil}.
local function values(stream, first)
  local result = {}
  for i, entry in ipairs(redis.call('XRANGE', stream, first, '+')) do
    result[i] = entry[2][2]
  end
  return result
end

local function run(keys, args)
  local tag, checkpoint, seq = unpack(redis.call('HMGET', keys[1], 'tag', 'checkpoint', 'saved'))
  if not tag then
    return nil
  end
  local pages = args[1] == '1' and values(keys[3], '-') or {}
  return {checkpoint, values(keys[2], (seq or 0) + 1), pages, not checkpoint and redis.call('GET', keys[4])}
end
