-- Compare-and-set of the room at KEYS[1]. ARGV: the head that the change was made from, the new
-- snapshot, the room's new lifetime in ms or "", and "1" if another node must hear of it. When a
-- round has finished, also the field of its record, the record, and the field of one to forget.
-- Answers 1 if stored, else the snapshot that is there, or nil if the room is gone.
local key, snapshot = KEYS[1], ARGV[2]
local head = redis.call("HGET", key, "head")
if head ~= ARGV[1] then
  -- A write that changes nothing, so that a WAIT after it covers what is read here.
  if head and WAIT_FOR_REPLICA then redis.call("HSET", key, "head", head) end
  return redis.call("HGET", key, "room")
end
redis.call("HSET", key, "head", string.sub(snapshot, 3, 18), "room", snapshot)
if ARGV[5] then
  redis.call("HSET", key, ARGV[5], ARGV[6])
  redis.call("HDEL", key, ARGV[7])
end
if ARGV[3] ~= "" then redis.call("PEXPIRE", key, ARGV[3]) end
if ARGV[4] == "1" then redis.pcall("SPUBLISH", key, snapshot) end
return 1
