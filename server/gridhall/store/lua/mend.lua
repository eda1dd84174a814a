#!lua flags=allow-oom
-- Make a log and its head agree again, at the last entry that follows from the first.
--
-- keys  head, log, damaged (gets the log as it was), the index of deadlines
-- args  1 the tag that was found at the head    2, 3 that last entry's seq and tag
--       4 the room's code    5 its deadline as of that entry, or ''
--
-- Returns 0 if the head has moved since, which explains the difference; else 1.
local function run(keys, args)
  local head, log, damaged, deadlines = unpack(keys)
  local found, seq, tag, code, deadline = unpack(args)
  if redis.call('HGET', head, 'tag') ~= found then
    return 0
  end
  local sound = redis.call('XRANGE', log, '-', seq)
  if #sound > 0 and select(3, cmsgpack.unpack_limit(sound[#sound][2][2], 2, 1)) ~= tonumber(tag) then
    error('the log does not hold the entry that was read from it')
  end

  -- A stream never takes an id again, so it has to be a new one.
  if redis.call('EXISTS', log) == 1 then
    redis.call('RENAME', log, damaged)
  end
  for _, entry in ipairs(sound) do
    redis.call('XADD', log, entry[1], '', entry[2][2])
  end
  redis.call('HSET', head, 'tag', tag)
  if deadline == '' then
    redis.call('ZREM', deadlines, code)
  else
    redis.call('ZADD', deadlines, deadline, code)
  end
  redis.call('SPUBLISH', head, 'd')
  return 1
end
