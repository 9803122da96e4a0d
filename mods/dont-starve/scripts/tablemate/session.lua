-- This world's part in one session of a study, from the typed code to the end.
local Link = require("tablemate/link")
local notices = require("tablemate/notices")
local Round = require("tablemate/round")
local wire = require("tablemate/wire")

--- A game must not stay paused for want of a server.
local LIFT_PAUSE_S = 20
local FORGET_S = 15 * 60

--- What outlasts a restart of the game.
---@class Pairing
---@field code string
---@field people table<string, string>
---@field world string
---@field begun { round: integer, first_cycle: integer }?

---@alias Config { port: integer, confederate: string }

---@class Session
---@field config Config
---@field pairing Pairing
---@field link Link
---@field round Round?
---@field language string?
---@field holds_pause boolean?
---@field is_closed boolean?
local Session = { FILE = "tablemate_pairing" }
Session.__index = Session

---@param config Config
---@param pairing Pairing
---@return Session
function Session.open(config, pairing)
  local self = setmetatable({ config = config, pairing = pairing, link = Link.new(config.port, pairing.code) }, Session)
  self.link.on_reply = function(reply)
    self:follow(reply)
  end
  return self
end

function Session:save()
  TheSim:SetPersistentString(Session.FILE, self.is_closed and "" or wire.encode(self.pairing), false)
end

--- A player has one seat, the one whose code they typed last.
---@param name string
---@param userid string
function Session:seat(name, userid)
  for other, id in pairs(self.pairing.people) do
    self.pairing.people[other] = id ~= userid and id or nil
  end
  self.pairing.people[name] = userid
  self:save()
end

--- A pause that a player made is theirs to end.
---@param is_paused boolean
function Session:pause(is_paused)
  if (is_paused or self.holds_pause) and TheNet:IsServerPaused(true) ~= is_paused then
    TheNet:SetServerPaused(is_paused)
  end
  self.holds_pause = is_paused
end

---@param number integer
---@param setup Setup
function Session:open_round(number, setup)
  self:close_round()
  local begun = self.pairing.begun
  local first_cycle = begun and begun.round == number and begun.first_cycle or nil
  self.round = Round.open(setup, self.pairing.people, self.config.confederate, first_cycle)
  self.link.round, self.language = number, setup.language
end

function Session:close_round()
  local round = self.round
  self.round, self.link.round = nil, nil
  self.link.outbox:drop_up_to(math.huge)
  if round then
    round:close()
  end
end

---@param round Round
function Session:begin(round)
  -- What was sampled before this is no part of the round.
  self.link.outbox:drop_up_to(math.huge)
  round:begin()
  self.pairing.begun = { round = self.link.round, first_cycle = round.first_cycle }
  self:save()
  notices.tell("begun", self.language)
end

---@param reply Reply
function Session:follow(reply)
  local state = reply.state
  if self.round and (state == "over" or state == "ended") then
    notices.tell("over", self.language)
    self:close_round()
  elseif state == "paused" and not self.holds_pause then
    notices.tell("paused", self.language or reply.setup and reply.setup.language)
  end
  if state == "ended" then
    return self:close()
  end
  self:pause(state == "paused" or state == "over")
  if reply.setup and reply.round ~= self.link.round then
    self:open_round(reply.round, reply.setup)
  end
  local round = self.round
  if round and state == "running" and not round.first_cycle then
    self:begin(round)
  end
  if round then
    round:obey(reply)
  end
end

--- Twice a second, while the game runs.
function Session:sample()
  if self.round then
    self.link.outbox:add(self.round:frame())
    self.link:pump()
  end
end

--- Also while it is paused.
function Session:poll()
  if self.link:silent_s() > FORGET_S then
    return self:close()
  elseif self.link:silent_s() > LIFT_PAUSE_S then
    self:pause(false)
  end
  self.link:pump()
end

function Session:close()
  self.is_closed = true
  self.link:close()
  self:pause(false)
  self:save()
  self:close_round()
end

return Session
