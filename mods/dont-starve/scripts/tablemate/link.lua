-- Talks to the server, with one request on its way at a time. It never waits for anything.
local guard = require("tablemate/guard")
local Outbox = require("tablemate/outbox")
local wire = require("tablemate/wire")

local GIVE_UP_S = 12
local RETRY_S = 1
--- Longer than the time between two frames, which carry the question themselves.
local ASK_S = 0.7

---@class Reply
---@field state "waiting"|"running"|"paused"|"over"|"ended"
---@field round integer?
---@field setup Setup?
---@field say { number: integer, text: string, seconds: number }?
---@field errand Errand?

---@class Link
---@field url string
---@field run string
---@field round integer? whose setup it has
---@field outbox Outbox
---@field answered_at number
---@field sent_at number
---@field retry_at number
---@field singly_up_to integer
---@field pending table?
---@field on_reply fun(reply: Reply)
local Link = {}
Link.__index = Link

---@param port integer
---@param code string digits alone
---@return Link
function Link.new(port, code)
  return setmetatable({
    url = "http://127.0.0.1:" .. port .. "/feed/v1/" .. code,
    run = os.time() .. "-" .. math.random(1000000000),
    outbox = Outbox.new(),
    answered_at = GetTimeRealSeconds(),
    sent_at = -math.huge,
    retry_at = 0,
    singly_up_to = 0,
    on_reply = function() end,
  }, Link)
end

---@param body string
---@param on_answer fun(status: integer, answer: table) the status is 0 if no server answered
function Link:request(body, on_answer)
  local callback = guard.wrap(function(text, _, status)
    local answer = wire.decode(text) or {}
    on_answer(status == 200 and type(answer.state) ~= "string" and 0 or tonumber(status) or 0, answer)
  end)
  TheSim:QueryServer(self.url, callback, "POST", body)
end

--- Finds out whether the code is known, and changes nothing.
---@param on_answer fun(status: integer, answer: table)
function Link:probe(on_answer)
  self:request(wire.encode({ run = self.run }), on_answer)
end

---@return number
function Link:silent_s()
  return GetTimeRealSeconds() - self.answered_at
end

--- Sends what waits, or else asks for news if that is due.
function Link:pump()
  local now = GetTimeRealSeconds()
  local is_busy = self.pending and now - self.sent_at < GIVE_UP_S
  if is_busy or now < self.retry_at or self.outbox:is_empty() and now - self.sent_at < ASK_S then
    return
  end
  local first = self.outbox.frames[1]
  local frames, last, count = self.outbox:batch(first and first.number <= self.singly_up_to and 1 or math.huge)
  local head = wire.encode({ run = self.run, round = self.round, trouble = guard.take_complaint() })
  local pending = {}
  self.pending, self.sent_at = pending, now
  self:request(wire.with(head, "frames", frames), function(status, answer)
    if self.pending == pending then
      self.pending = nil
      self:settle(status, answer, last, count)
    end
  end)
end

---@param status integer
---@param answer table
---@param last integer
---@param count integer
function Link:settle(status, answer, last, count)
  local is_refused = status == 400 or status == 413
  if status == 200 then
    self.answered_at = GetTimeRealSeconds()
    self.outbox:drop_up_to(last)
    self.on_reply(answer)
  elseif status == 409 then
    return self.on_reply({ state = "ended" })
  elseif is_refused and count > 1 then
    -- One bad frame must not take the others with it.
    self.singly_up_to = last
  elseif is_refused and count == 1 then
    self.outbox:drop_up_to(last)
    guard.complain("The server refused a frame: " .. tostring(answer.error or status))
  else
    self.retry_at = GetTimeRealSeconds() + RETRY_S
  end
  if not self.outbox:is_empty() then
    self:pump()
  end
end

--- An answer that is still on its way is then passed over.
function Link:close()
  self.pending, self.retry_at = nil, math.huge
end

return Link
