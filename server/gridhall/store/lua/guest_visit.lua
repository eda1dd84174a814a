#!lua flags=allow-oom
-- Recognise a guest by the hash of their token, or rename them.
--
-- keys  guest
-- args  the token's hash, a new name or '', the lifetime in seconds of one who has never played
--
-- Returns the name, or nil for an unknown token.
local function run(keys, args)
  local token, name = unpack(redis.call('HMGET', keys[1], 'token', 'name'))
  if token ~= args[1] then
    return nil
  end
  if args[2] ~= '' and args[2] ~= name then
    name = args[2]
    redis.call('HSET', keys[1], 'name', name)
  end
  redis.call('EXPIRE', keys[1], args[3], 'XX')
  return name
end
