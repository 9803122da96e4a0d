-- Carries out the agent's errand with its character, one action of the game at a time.
local around = require("tablemate/around")
local guard = require("tablemate/guard")
local verbs = require("tablemate/verbs")

local LONGEST_S = 40
local MOST_FAILURES = 4
--- In these states the game turns down a new action.
local OCCUPIED = { "busy", "doing", "prechop", "premine", "attack" }

---@alias Errand { number: integer, verb: string, object: string }

---@class Hands
---@field me Entity
---@field number integer? of the latest errand
---@field job { verb: function?, task: Task, began: number, failures: integer, action: table?, worked: boolean? }?
---@field done { number: integer, succeeded: boolean }?
local Hands = {}
Hands.__index = Hands

---@param me Entity
---@return Hands
function Hands.new(me)
  return setmetatable({ me = me }, Hands)
end

function Hands:stop()
  self.job = nil
  self.me.components.locomotor:Stop()
  self.me.components.locomotor:Clear()
  self.me:ClearBufferedAction()
end

--- Every reply repeats the errand, until it has ended or gives way to another.
---@param errand Errand?
---@param camp Point
function Hands:take(errand, camp)
  if self.number == (errand and errand.number) then
    return
  end
  self.number = errand and errand.number
  if self.job then
    self:stop()
  end
  if errand then
    local task = { me = self.me, object = errand.object, camp = camp, succeeded = {}, memo = {} }
    self.job = { verb = verbs[errand.verb], task = task, began = GetTime(), failures = 0 }
    if not self.job.verb then
      guard.complain("The mod has no act `" .. errand.verb .. "`.")
    end
  end
end

---@param succeeded boolean
function Hands:finish(succeeded)
  self.done = { number = self.number, succeeded = succeeded }
  self:stop()
end

---@return boolean
function Hands:is_occupied()
  for _, tag in ipairs(OCCUPIED) do
    if self.me.sg:HasStateTag(tag) then
      return true
    end
  end
  return false
end

---@param partner Entity?
function Hands:work(partner)
  local job = self.job
  if not job then
    return
  elseif not job.verb or not around.is_alive(self.me) or GetTime() - job.began > LONGEST_S then
    return self:finish(false)
  end
  if job.action then
    -- The game drops some actions without a word, so one that is gone and has not succeeded has failed.
    if not job.worked and self.me:GetBufferedAction() == job.action then
      return
    end
    job.task.succeeded[job.action.action] = job.worked or job.task.succeeded[job.action.action]
    job.action, job.failures = nil, job.worked and 0 or job.failures + 1
  end
  if job.failures >= MOST_FAILURES then
    return self:finish(false)
  elseif self:is_occupied() then
    return
  end
  job.task.partner = partner
  local action = job.verb(job.task)
  if type(action) ~= "table" then
    return self:finish(action == true)
  end
  job.action, job.worked = action, false
  action:AddSuccessAction(function()
    job.worked = job.worked or job.action == action
  end)
  self.me.components.locomotor:PushAction(action, true)
end

return Hands
