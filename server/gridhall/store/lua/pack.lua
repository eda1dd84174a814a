#!lua flags=allow-oom
-- Replace a room's log by its packed form, if the log still ends where the caller read it.
-- The head stays as it is, so the next commit simply starts a new stream.
--
-- keys  head, log, answers, packed
-- args  1 the last entry's tag    2 the packed log
--       3 the answers that a resent request may still need, or ''    4 how long those are kept, in ms
--
-- Returns 1 if it did.
local function run(keys, args)
  local head, log, answers, packed = unpack(keys)
  local tag, packed_log, page, keep_ms = unpack(args)
  if redis.call('HGET', head, 'tag') ~= tag then
    return 0
  end
  redis.call('SET', packed, packed_log)
  if page ~= '' then
    redis.call('XADD', answers, 'MINID', redis.call('TIME')[1] * 1000 - keep_ms, '*', '', page)
    redis.call('PEXPIRE', answers, keep_ms)
  end
  redis.call('UNLINK', log)
  return 1
end
