
-- Appended to every script: calls its run(keys, args) once for each call in a batch.
--
-- KEYS  the calls' keys, end to end
-- ARGV  a MessagePack array with each call's numbers of keys and of arguments;
--       then the calls' arguments, end to end
--
-- Returns one result a call. A call that fails gets an error there, and spoils no other.
local counts, results, key_at, arg_at = cmsgpack.unpack(ARGV[1]), {}, 1, 2
for i = 1, #counts, 2 do
  local key_count, arg_count = counts[i], counts[i + 1]
  local keys = {unpack(KEYS, key_at, key_at + key_count - 1)}
  local args = {unpack(ARGV, arg_at, arg_at + arg_count - 1)}
  key_at, arg_at = key_at + key_count, arg_at + arg_count

  local succeeded, result = pcall(run, keys, args)
  if not succeeded then
    result = {err = 'ERR ' .. (type(result) == 'table' and result.err or tostring(result))}
  end
  results[#results + 1] = result or false
end
return results
