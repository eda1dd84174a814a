#!lua
-- One step of a seek for an opponent.
--
-- keys  seeks    a hash: each ticket's state, and each user's latest ticket
--       touched  the tickets, by the time of their last step
--       matches  a hash of the terms of each match whose room may not exist yet
--       queue    the waiting tickets with the same terms, by their last sign of life;
--                not needed to withdraw
-- args  1 'open', 'renew', 'pause' or 'withdraw'    2 the ticket, as user:digest
--       3 the terms    4 for how many ms a sign of life counts
--
-- Only 'open' starts a seek. A state is 'waiting', 'ended', or a match: two tickets and a space.
-- Returns {state or '', the terms of its match if the room is still to be made}.
local WAITING, ENDED = 'waiting', 'ended'

local function open(seeks, ticket)
  -- One seek a user: so nobody meets themselves, or gets a game for each of their tabs.
  local user = string.match(ticket, '[^:]+')
  local earlier = redis.call('HGET', seeks, user)
  if earlier and redis.call('HGET', seeks, earlier) == WAITING then
    redis.call('HSET', seeks, earlier, ENDED)
  end
  redis.call('HSET', seeks, user, ticket, ticket, WAITING)
end

-- A partner must have shown life after this ticket last did, and this ticket is showing it now.
-- So each was there after the other came, which nobody on a dead node can claim.
local function take_partner(seeks, queue, ticket)
  local seen = redis.call('ZSCORE', queue, ticket)
  while seen do
    local other = redis.call('ZRANGE', queue, '(' .. seen, '+inf', 'BYSCORE', 'LIMIT', 0, 1)[1]
    if not other then
      return nil
    end
    redis.call('ZREM', queue, other)
    if redis.call('HGET', seeks, other) == WAITING then
      return other
    end
  end
end

local function run(keys, args)
  local seeks, touched, matches, queue = unpack(keys)
  local step, ticket, terms, fresh_ms = unpack(args)
  local state = redis.call('HGET', seeks, ticket)
  if not state then
    if step ~= 'open' then
      return {'', false}
    end
    open(seeks, ticket)
    state = WAITING
  end
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  redis.call('ZADD', touched, now, ticket)

  if state == WAITING and step == 'withdraw' then
    state = ENDED
    redis.call('HSET', seeks, ticket, state)
  elseif state == WAITING and step == 'pause' then
    redis.call('ZREM', queue, ticket)
  elseif state == WAITING then
    -- In microseconds, to tell apart the steps of one batch.
    local instant = time[1] * 1000000 + time[2]
    redis.call('ZREMRANGEBYSCORE', queue, '-inf', instant - fresh_ms * 1000)
    local partner = take_partner(seeks, queue, ticket)
    if partner then
      state = partner .. ' ' .. ticket
      redis.call('HSET', matches, state, terms)
      redis.call('HSET', seeks, ticket, state, partner, state)
      redis.call('ZREM', queue, ticket)
    else
      redis.call('ZADD', queue, instant, ticket)
      redis.call('PEXPIRE', queue, fresh_ms)
    end
  end
  return {state, redis.call('HGET', matches, state)}
end
