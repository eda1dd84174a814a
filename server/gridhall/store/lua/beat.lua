#!lua flags=allow-oom
-- A node's heartbeat.
--
-- keys  format, hall (the secret and the last beat), nodes, outages
-- args  1 the format that the node knows    2 the node's name    3 a secret, if there is none yet
--       4 the silence, in ms, that means a dead node or an outage
--       5 when the last outage that the node knows of ended    6 '1' if the node is stopping
--
-- Returns {format} alone, having written nothing, if the stored format is newer;
-- else {format, time, secret, living nodes, later outages as start, end, start, end...}.
local OUTAGES_KEPT = 1000

local function run(keys, args)
  local format_key, shared, nodes, outages = unpack(keys)
  local known_format, node, new_secret, silence, known_outage, stopping = unpack(args)

  local format = redis.call('GET', format_key) or '0'
  if (tonumber(format) or math.huge) > tonumber(known_format) then
    return {format}
  elseif format ~= known_format then
    redis.call('SET', format_key, known_format)
  end
  redis.call('HSETNX', shared, 'secret', new_secret)

  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local secret, last_beat = unpack(redis.call('HMGET', shared, 'secret', 'beat'))
  if last_beat and now - last_beat > tonumber(silence) then
    redis.call('ZADD', outages, now, last_beat)
    redis.call('ZREMRANGEBYRANK', outages, 0, -OUTAGES_KEPT - 1)
  end
  redis.call('HSET', shared, 'beat', now)

  redis.call('ZADD', nodes, stopping == '1' and 0 or now, node)
  redis.call('ZREMRANGEBYSCORE', nodes, '-inf', now - silence)
  return {
    known_format, now, secret,
    redis.call('ZRANGE', nodes, 0, -1),
    redis.call('ZRANGE', outages, '(' .. known_outage, '+inf', 'BYSCORE', 'WITHSCORES'),
  }
end
