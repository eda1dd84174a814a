#!lua flags=allow-oom
-- Store one node's roster of a room, and read the other nodes'.
--
-- keys  head, presence
-- args  none, to read only; or
--       1 the node's name    2 its roster, or '' for nobody    3 a message for other nodes, or ''
--       4 how many of the channel's subscribers are the caller (0 or 1)
--       then name, roster, name, roster... of dead nodes, dropped unless written since
--
-- Returns name, roster, name, roster...
local function run(keys, args)
  local head, presence = unpack(keys)
  local node, roster, message, own_subscribers = unpack(args, 1, 4)
  if node and redis.call('EXISTS', head) == 1 then
    if roster == '' then
      redis.call('HDEL', presence, node)
    elseif redis.call('HGET', presence, node) ~= roster then
      redis.call('HSET', presence, node, roster)
    end
    if message ~= '' and redis.call('PUBSUB', 'SHARDNUMSUB', head)[2] > tonumber(own_subscribers) then
      redis.call('SPUBLISH', head, message)
    end
    for i = 5, #args, 2 do
      if redis.call('HGET', presence, args[i]) == args[i + 1] then
        redis.call('HDEL', presence, args[i])
      end
    end
  end

  local stored, others = redis.call('HGETALL', presence), {}
  for i = 1, #stored, 2 do
    if stored[i] ~= node then
      others[#others + 1], others[#others + 2] = stored[i], stored[i + 1]
    end
  end
  return others
end
