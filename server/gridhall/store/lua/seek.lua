#!lua
-- One step of a seek for an opponent.
--
-- keys  seeks    a hash: each ticket's state, its rating and start (under 'ticket+'), and each
--                user's latest ticket
--       touched  the tickets, by the time of their last step
--       matches  a hash of the terms of each match whose room may not exist yet
--       queue    the waiting tickets with the same terms, by their last sign of life;
--                not needed to withdraw
-- args  1 'open', 'renew', 'pause' or 'withdraw'    2 the ticket, as user:digest
--       3 the terms    4 for how many ms a sign of life counts
--       5 the seeker's rating    6 the gap in rating allowed at first    7 its growth a second
--
-- Only 'open' starts a seek. A state is 'waiting', 'ended', or a match: two tickets and a space.
-- Returns {state or '', the terms of its match if the room is still to be made}.
local WAITING, ENDED = 'waiting', 'ended'
local CANDIDATES = 50

local function rating_and_start(seeks, ticket)
  local rating, since = string.match(redis.call('HGET', seeks, ticket .. '+') or '0 0', '(%d+) (%d+)')
  return tonumber(rating), tonumber(since)
end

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
-- Of those, the nearest in rating is taken, if the longer wait of the two has earned that gap.
local function take_partner(seeks, queue, ticket, allowed_gap)
  local seen = redis.call('ZSCORE', queue, ticket)
  if not seen then
    return nil
  end
  local rating, since = rating_and_start(seeks, ticket)
  local best, best_gap = nil, math.huge
  for _, other in ipairs(redis.call('ZRANGE', queue, '(' .. seen, '+inf', 'BYSCORE', 'LIMIT', 0, CANDIDATES)) do
    if redis.call('HGET', seeks, other) == WAITING then
      local their_rating, their_since = rating_and_start(seeks, other)
      local gap = math.abs(rating - their_rating)
      if gap < best_gap and gap <= allowed_gap(math.min(since, their_since)) then
        best, best_gap = other, gap
      end
    else
      redis.call('ZREM', queue, other)
    end
    if best_gap == 0 then
      break
    end
  end
  return best
end

local function run(keys, args)
  local seeks, touched, matches, queue = unpack(keys)
  local step, ticket, terms, fresh_ms, rating, first_gap, gap_per_second = unpack(args)
  local time = redis.call('TIME')
  local now = time[1] * 1000 + math.floor(time[2] / 1000)
  local state = redis.call('HGET', seeks, ticket)
  if not state then
    if step ~= 'open' then
      return {'', false}
    end
    open(seeks, ticket)
    redis.call('HSET', seeks, ticket .. '+', rating .. ' ' .. now)
    state = WAITING
  end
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
    local partner = take_partner(seeks, queue, ticket, function(since)
      return first_gap + gap_per_second * (now - since) / 1000
    end)
    if partner then
      state = partner .. ' ' .. ticket
      redis.call('HSET', matches, state, terms)
      redis.call('HSET', seeks, ticket, state, partner, state)
      redis.call('ZREM', queue, ticket, partner)
    else
      redis.call('ZADD', queue, instant, ticket)
      redis.call('PEXPIRE', queue, fresh_ms)
    end
  end
  return {state, redis.call('HGET', matches, state)}
end
