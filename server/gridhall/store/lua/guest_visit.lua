#!lua flags=allow-oom
-- Recognise a user by their token, note the visit, and rename a guest.
--
-- keys  guest, devices, news
-- args  1 the user    2 the token's hash    3 its device    4 that device's label or ''
--       5 a new name or ''    6 the lifetime in seconds of one who has never played
--
-- Returns the user's fields, or nil for an unknown token.
local NEWS_KEPT, NOTE_EVERY_MS = 1000, 3600 * 1000

local function run(keys, args)
  local guest, devices, news = unpack(keys)
  local user, hash, device, label, new_name, lifetime = unpack(args)
  local first, name, login, muted, banned =
    unpack(redis.call('HMGET', guest, 'token', 'name', 'login', 'muted', 'banned'))
  local noted = redis.call('HGET', devices, device)
  if not name or not (noted or first == hash) then
    return nil
  end
  if new_name ~= '' and new_name ~= name and not (login or muted or banned) then
    redis.call('HSET', guest, 'name', new_name)
    redis.call('XADD', news, 'MAXLEN', '~', NEWS_KEPT, '*', '', user)
  end
  -- A passer-by has one device, and no key for it that would have to expire too.
  if redis.call('EXPIRE', guest, lifetime, 'XX') == 0 and (noted or label ~= '') then
    local now = redis.call('TIME')[1] * 1000
    local seen, old_label = unpack(noted and cmsgpack.unpack(noted) or {0, ''})
    label = label ~= '' and label or old_label
    if now - seen > NOTE_EVERY_MS or label ~= old_label then
      redis.call('HSET', devices, device, cmsgpack.pack({now, label}))
    end
  end
  return redis.call('HGETALL', guest)
end
