#!lua flags=allow-oom
-- Store one node's roster of a room, and read everybody's.
--
-- keys  head, presence
-- args  none, to read only; or
--       1 the node's name    2 its roster, or '' for nobody    3 the note that tells other nodes
--       then name, roster, name, roster... of dead nodes, dropped unless written since
--
-- Returns name, roster, name, roster...
local function run(keys, args)
  local head, presence = unpack(keys)
  local node, roster, note = unpack(args, 1, 3)
  if node and redis.call('EXISTS', head) == 1 then
    if (redis.call('HGET', presence, node) or '') ~= roster then
      if roster == '' then
        redis.call('HDEL', presence, node)
      else
        redis.call('HSET', presence, node, roster)
      end
      redis.call('SPUBLISH', head, note)
    end
    for i = 4, #args, 2 do
      if redis.call('HGET', presence, args[i]) == args[i + 1] then
        redis.call('HDEL', presence, args[i])
      end
    end
  end
  return redis.call('HGETALL', presence)
end
