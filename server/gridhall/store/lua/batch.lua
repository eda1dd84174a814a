
-- Appended to every script: calls its run(keys, args) once for each call in a batch.
--
-- KEYS  the calls' keys, end to end
-- ARGV  for each call: its number of keys, its number of arguments, and the arguments
--
-- Returns one result a call. A call that fails gets an error there, and spoils no other.
local results, key_at, arg_at = {}, 1, 1
while arg_at <= #ARGV do
  local key_count, arg_count = tonumber(ARGV[arg_at]), tonumber(ARGV[arg_at + 1])
  local keys = {unpack(KEYS, key_at, key_at + key_count - 1)}
  local args = {unpack(ARGV, arg_at + 2, arg_at + 1 + arg_count)}
  key_at, arg_at = key_at + key_count, arg_at + 2 + arg_count

  local succeeded, result = pcall(run, keys, args)
  if not succeeded then
    result = {err = 'ERR ' .. (type(result) == 'table' and result.err or tostring(result))}
  end
  results[#results + 1] = result or false
end
return results
