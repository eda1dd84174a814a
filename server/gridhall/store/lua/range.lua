#!lua flags=no-writes
-- Read the top of an index.
--
-- keys  the index
-- args  the highest score wanted, and how many rooms at most (-1 for all)
--
-- Returns code, score, code, score..., highest score first.
local function run(keys, args)
  return redis.call('ZRANGE', keys[1], args[1], '-inf', 'BYSCORE', 'REV', 'LIMIT', 0, args[2], 'WITHSCORES')
end
