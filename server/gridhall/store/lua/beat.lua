#!lua flags=allow-oom
-- A node's heartbeat.
--
-- keys  format, hall, nodes, outages
--       The hall holds the `secret`, the last `beat` at which moves could be stored, and by how
--       many ms the games' time is `ahead` of Redis's clock since that was set back.
-- args  1 the format that the node knows    2 the node's name    3 a secret, if there is none yet
--       4 the silence, in ms, that means a dead node
--       5 when the last outage that the node knows of ended    6 '1' if the node is stopping
--       7 '1' if moves can be stored    8 the time by the node's own count, or 0
--       9 by how many ms Redis's clock may trail that count without having been set back
--       10 the silence of all nodes, in ms, that means an outage
--       11, 12 between which times an outage began, if the node has noticed one; else 0, 0
--
-- Returns {format} alone, having written nothing, if the stored format is newer;
-- else {format, time, secret, living nodes, later outages as start, end, start, end...}.
local OUTAGES_KEPT = 1000

local function run(keys, args)
  local format_key, hall, nodes, outages = unpack(keys)
  local known_format, node, new_secret, silence, known_outage, stopping, storing = unpack(args)
  local counted, slack, longest_gap = tonumber(args[8]), tonumber(args[9]), tonumber(args[10])
  local earliest, latest = tonumber(args[11]), tonumber(args[12])

  local format = redis.call('GET', format_key) or '0'
  if (tonumber(format) or math.huge) > tonumber(known_format) then
    return {format}
  elseif format ~= known_format then
    redis.call('SET', format_key, known_format)
  end
  redis.call('HSETNX', hall, 'secret', new_secret)

  local time = redis.call('TIME')
  local clock = time[1] * 1000 + math.floor(time[2] / 1000)
  local secret, last_beat, was_ahead = unpack(redis.call('HMGET', hall, 'secret', 'beat', 'ahead'))
  last_beat, was_ahead = tonumber(last_beat), tonumber(was_ahead) or 0
  -- What one node has noticed is no outage if another has been able to store moves since.
  local ends_outage = storing == '1' and last_beat
    and (last_beat <= latest or clock + was_ahead - last_beat > longest_gap)

  local least, ahead = math.max(counted, last_beat or 0), was_ahead
  if clock + ahead < least - slack then
    ahead = least - clock
  elseif ends_outage then  -- No game's clock ran, so the time can return towards Redis's.
    ahead = math.min(ahead, math.max(0, least - clock))
  end
  if ahead ~= was_ahead then
    redis.call('HSET', hall, 'ahead', ahead)
  end
  local now = clock + ahead

  if ends_outage and now > math.max(last_beat, earliest) then
    redis.call('ZADD', outages, now, math.max(last_beat, earliest))
    redis.call('ZREMRANGEBYRANK', outages, 0, -OUTAGES_KEPT - 1)
  end
  if storing == '1' then
    redis.call('HSET', hall, 'beat', now)
  end

  redis.call('ZADD', nodes, stopping == '1' and 0 or now, node)
  redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now - silence)
  return {
    known_format, now, secret,
    redis.call('ZRANGE', nodes, 0, -1),
    redis.call('ZRANGE', outages, '(' .. known_outage, '+inf', 'BYSCORE', 'WITHSCORES'),
  }
end
