#!lua flags=allow-oom
-- Replace a room's chat by its packed form, unless a line has been added since the caller read it.
--
-- keys  head, chat, packed chat, the index of chats to pack
-- args  1 the room's code    2 the last line's time    3 the packed lines
local function run(keys, args)
  local head, chat, packed, index = unpack(keys)
  local code, time, lines = unpack(args)
  local last = redis.call('XREVRANGE', chat, '+', '-', 'COUNT', 1)[1]
  if last and last[1] ~= time .. '-0' then
    return
  end
  if last then
    redis.call('SET', packed, lines)
    redis.call('HSET', head, 'chat_time', time)
    redis.call('UNLINK', chat)
  end
  redis.call('ZREM', index, code)
end
