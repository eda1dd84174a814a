#!lua
-- Find out whether a move could be stored. This writes nothing, but with no flags Redis refuses it
-- whenever it would refuse a commit.
--
-- keys  format, hall (see beat.lua)
-- args  a channel like those of rooms
--
-- Returns {the stored format or nil, the time, 1 if this user may use the channel}.
local function run(keys, args)
  local time, ahead = redis.call('TIME'), redis.call('HGET', keys[2], 'ahead') or 0
  local may_publish = redis.acl_check_cmd('SPUBLISH', args[1], '')
  return {
    redis.call('GET', keys[1]),
    time[1] * 1000 + math.floor(time[2] / 1000) + ahead,
    may_publish and redis.acl_check_cmd('SSUBSCRIBE', args[1]),
  }
end
