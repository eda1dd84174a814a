#!lua
-- Add a line to a room's chat, once, and tell the nodes that have the room loaded.
--
-- keys  head, chat (a stream), said (the digests of recent requests, by time),
--       the index of chats to pack
-- args  1 the request's digest    2 the user    3 their role    4 the text    5 the message
--       6 how many lines to keep    7 for how many ms a resent request is known
--       8 how many lines one user may say (0: any number)    9 in how many ms
local SAID, TOO_FAST, NO_ROOM = 0, 1, 2

local function run(keys, args)
  local head, chat, said, to_pack = unpack(keys)
  local digest, user, role, text, message, kept, known_ms, most, window_ms = unpack(args)
  if redis.call('EXISTS', head) == 0 then
    return NO_ROOM
  end
  if redis.call('ZSCORE', said, digest) then
    return SAID
  end

  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  if most ~= '0' then
    local own = 0
    for _, line in ipairs(redis.call('XRANGE', chat, now - window_ms, '+')) do
      own = own + (line[2][2] == user and 1 or 0)
    end
    if own >= tonumber(most) then
      return TOO_FAST
    end
  end

  -- A line is known by its time, so no two may share one. A count could repeat after a failover.
  local last = redis.call('XREVRANGE', chat, '+', '-', 'COUNT', 1)[1]
  local before = last and string.match(last[1], '%d+') or redis.call('HGET', head, 'chat_time')
  local stamp = math.max(now, (before or 0) + 1)
  redis.call('XADD', chat, 'MAXLEN', kept, stamp, 'user', user, 'role', role, 'text', text)
  redis.call('ZREMRANGEBYSCORE', said, '-inf', now - known_ms)
  redis.call('ZADD', said, now, digest)
  redis.call('PEXPIRE', said, known_ms)
  redis.call('ZADD', to_pack, now, string.match(head, ':room:(.+)'))
  redis.call('SPUBLISH', head, message)
  return SAID
end
