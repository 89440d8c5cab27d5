-- Compare-and-set for each room in KEYS. ARGV: the rooms' lifetime in ms, how many records a room
-- keeps, then five values a room: the head that the change was made from, the new snapshot,
-- "1" if another node must hear of it, and a finished round's number and record (or "" and "").
-- Answers per room: 1 if stored, else the snapshot that is there, or 0 if the room is gone.
local answers = {}
for i, key in ipairs(KEYS) do
  local base, snapshot, publish, round, record = unpack(ARGV, 5 * i - 2, 5 * i + 2)
  if redis.call("HGET", key, "head") == base then
    redis.call("HSET", key, "head", string.sub(snapshot, 3, 18), "room", snapshot)
    if round ~= "" then
      redis.call("HSET", key, "record:" .. round, record)
      redis.call("HDEL", key, "record:" .. (round - ARGV[2]))
    end
    redis.call("PEXPIRE", key, ARGV[1])
    if publish == "1" then
      redis.call("SPUBLISH", key, snapshot)
    end
    answers[i] = 1
  else
    answers[i] = redis.call("HGET", key, "room") or 0
  end
end
return answers
