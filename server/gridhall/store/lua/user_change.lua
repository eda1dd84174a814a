#!lua flags=allow-oom
-- Change a user and their devices if all is as expected, and let every node know. From then on
-- the user is kept for good. A full Redis must not stop a sign-out or a ban.
--
-- keys  guest, devices, news
-- args  the user, a `Change` (accounts.py) as MessagePack, the most devices that a user may have
--
-- Returns 1 if the change was made.
local NEWS_KEPT = 1000

local function first_device(guest)
  local hash = redis.call('HGET', guest, 'token')
  return hash and string.format(string.rep('%02x', 16), string.byte(hash, 1, 16))
end

local function least_recent(devices)
  local flat, oldest, earliest = redis.call('HGETALL', devices), nil, math.huge
  for i = 1, #flat, 2 do
    local seen = cmsgpack.unpack(flat[i + 1])[1]
    if seen < earliest then
      oldest, earliest = flat[i], seen
    end
  end
  return oldest
end

local function run(keys, args)
  local guest, devices, news = unpack(keys)
  local user, change, most = args[1], cmsgpack.unpack(args[2]), tonumber(args[3])
  if redis.call('EXISTS', guest) == 0 then
    return 0
  end
  local first = first_device(guest)
  if change.by and change.by ~= first and redis.call('HEXISTS', devices, change.by) == 0 then
    return 0
  end
  for field, value in pairs(change.expect or {}) do
    if (redis.call('HGET', guest, field) or '') ~= value then
      return 0
    end
  end

  local function sign_out(device)
    redis.call('HDEL', devices, device)
    if device == first then
      redis.call('HDEL', guest, 'token')
    end
  end

  redis.call('PERSIST', guest)
  for field, value in pairs(change.fields or {}) do
    if value == '' then
      redis.call('HDEL', guest, field)
    else
      redis.call('HSET', guest, field, value)
    end
  end
  if change.sign_out then
    sign_out(change.sign_out)
  end
  if change.sign_out_others then
    for _, device in ipairs({first or '', unpack(redis.call('HKEYS', devices))}) do
      if device ~= change.by then
        sign_out(device)
      end
    end
  end
  if change.sign_in then
    if redis.call('HLEN', devices) >= most then
      sign_out(least_recent(devices))
    end
    redis.call('HSET', devices, change.sign_in, cmsgpack.pack({redis.call('TIME')[1] * 1000, ''}))
  end
  if change.erase then
    redis.call('UNLINK', guest, devices)
  end
  redis.call('XADD', news, 'MAXLEN', '~', NEWS_KEPT, '*', '', user)
  return 1
end
