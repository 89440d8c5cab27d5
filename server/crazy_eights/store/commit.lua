-- Compare-and-set of the room at KEYS[1]. ARGV: the head that the change was made from, its entry,
-- and the entry's field. An ordinary move ends there; a read has only the head. Then "1" if another
-- node must hear of it, a new lifetime in ms or "", how many fields to delete, those fields, and
-- further fields and values to set.
-- Answers 1 if the head matched, else the room's entries, of which there are none if it is gone.
local key, entry = KEYS[1], ARGV[2]
local head = redis.call("HGET", key, "head")
if head ~= ARGV[1] then
  -- A write that changes nothing, so that a WAIT after it covers what is read here.
  if head and WAIT_FOR_REPLICA then redis.call("HSET", key, "head", head) end
  local entries, found = {}, redis.call("HGET", key, "room")
  while found do
    entries[#entries + 1] = found
    found = redis.call("HGET", key, #entries)
  end
  return entries
end
if not entry then return 1 end
local deleted = tonumber(ARGV[6]) or 0
-- This write comes first, as a full Redis refuses only a script that has not yet written.
redis.call("HSET", key, "head", string.sub(entry, 3, 18), ARGV[3], entry, unpack(ARGV, 7 + deleted))
if not ARGV[4] then return 1 end
if deleted > 0 then redis.call("HDEL", key, unpack(ARGV, 7, 6 + deleted)) end
if ARGV[5] ~= "" then redis.call("PEXPIRE", key, ARGV[5]) end
if ARGV[4] == "1" then redis.pcall("SPUBLISH", key, entry) end
return 1
