-- Compare-and-set of the person at KEYS[1], whose value starts with its 8-byte head. The further
-- keys are their parts. ARGV: the head that the change was made from, the new value, its lifetime
-- in ms, and then commands: how many arguments, the name, which key, and the arguments.
-- Answers 1 if the change is stored, by this call or by an earlier one.
local head = string.sub(redis.call("GET", KEYS[1]) or "", 1, 8)
if head ~= ARGV[1] then return head == string.sub(ARGV[2], 1, 8) and 1 or 0 end
redis.call("SET", KEYS[1], ARGV[2], "PX", ARGV[3])
local at = 4
while ARGV[at] do
  local last = at + 2 + ARGV[at]
  redis.call(ARGV[at + 1], KEYS[tonumber(ARGV[at + 2])], unpack(ARGV, at + 3, last))
  at = last + 1
end
return 1
