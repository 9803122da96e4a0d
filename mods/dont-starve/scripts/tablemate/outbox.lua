-- The frames that the server has yet to take. When it is full, the oldest go.
local wire = require("tablemate/wire")

--- Two minutes of play.
local MOST_FRAMES = 240
--- The game is reported to use much memory for a body over 20 kB.
local POST_BYTES = 16000

---@class Outbox
---@field frames { number: integer, text: string, made_at: number }[]
---@field made integer
local Outbox = {}
Outbox.__index = Outbox

---@return Outbox
function Outbox.new()
  return setmetatable({ frames = {}, made = 0 }, Outbox)
end

---@param frame table
function Outbox:add(frame)
  self.made = self.made + 1
  table.insert(self.frames, { number = self.made, text = wire.encode(frame), made_at = GetTimeRealSeconds() })
  if #self.frames > MOST_FRAMES then
    table.remove(self.frames, 1)
  end
end

---@return boolean
function Outbox:is_empty()
  return #self.frames == 0
end

--- The oldest frames that fit in a post, and at least one if there is any.
---@param most number
---@return string list as JSON
---@return integer last the number of the last of them
---@return integer count
function Outbox:batch(most)
  local texts, bytes, last = {}, 0, 0
  for index, frame in ipairs(self.frames) do
    bytes = bytes + #frame.text
    if index > most or index > 1 and bytes > POST_BYTES then
      break
    end
    local age = math.max(0, math.floor((GetTimeRealSeconds() - frame.made_at) * 1000))
    texts[index], last = wire.with(frame.text, "age", tostring(age / 1000)), frame.number
  end
  return "[" .. table.concat(texts, ",") .. "]", last, #texts
end

---@param last number
function Outbox:drop_up_to(last)
  while self.frames[1] and self.frames[1].number <= last do
    table.remove(self.frames, 1)
  end
end

return Outbox
