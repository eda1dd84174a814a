#!lua
-- Store a room's checkpoint, and trim what it makes needless.
--
-- keys  head, log, answers
-- args  1 the checkpoint's seq    2 the log's entry at that seq    3 the checkpoint
--       4 the answers after some seq    5 that seq    6 how long answers are kept, in ms
--
-- Returns the seq of the checkpoint that is stored now.
local function run(keys, args)
  local head, log, answers = unpack(keys)
  local seq, entry, checkpoint, page, page_after, keep_ms = unpack(args)
  local previous = tonumber(redis.call('HGET', head, 'saved') or 0)

  -- Another node may have been quicker, or a failover may have lost the entry or a checkpoint.
  local stored = redis.call('XRANGE', log, seq, seq)[1]
  local follows = tonumber(page_after) == previous and previous < tonumber(seq)
  if not (follows and stored and stored[2][2] == entry) then
    return previous
  end

  local oldest = redis.call('TIME')[1] * 1000 - keep_ms
  redis.call('XADD', answers, 'MINID', oldest, '*', '', page)
  redis.call('PEXPIRE', answers, keep_ms)
  redis.call('HSET', head, 'checkpoint', checkpoint, 'saved', seq)
  -- One checkpoint's worth of entries stays, so that a node just behind need not reload.
  redis.call('XTRIM', log, 'MINID', previous)
  return tonumber(seq)
end
