-- One round of a study in this world: its frames, and the agent's words and deeds.
local around = require("tablemate/around")
local Cast = require("tablemate/cast")
local Controls = require("tablemate/controls")
local Hands = require("tablemate/hands")
local journal = require("tablemate/journal")
local names = require("tablemate/names")
local sample = require("tablemate/sample")

--- A line stays up for this long after it has been spoken.
local READING_S = 1.5
local TOLD_OF_WORLD = { "phase", "weather", "warning" }

---@class Setup
---@field language string
---@field players string[]
---@field agent_name string
---@field played_by "program"|"confederate"|"spectator"|"nobody"
---@field options Options
---@field names table<string, string>

---@class Round
---@field setup Setup
---@field cast Cast
---@field controls Controls
---@field first_cycle integer? once it has begun
---@field hands Hands?
---@field world Row
---@field said integer
local Round = {}
Round.__index = Round

---@param setup Setup
---@param people table<string, string>
---@param confederate string
---@param first_cycle integer?
---@return Round
function Round.open(setup, people, confederate, first_cycle)
  names.learn(setup.names)
  journal.turn_page()
  local cast, controls = Cast.new(setup, people, confederate), Controls.new(setup.options)
  local round = { setup = setup, cast = cast, controls = controls, first_cycle = first_cycle, world = {}, said = 0 }
  return setmetatable(round, Round)
end

--- Every round begins at dawn.
function Round:begin()
  self.first_cycle = TheWorld.state.cycles + 1
  TheWorld:PushEvent("ms_nextcycle")
  local _, members = self.cast:survey()
  self.controls:begin(members)
  for _, player in ipairs(members) do
    local notes = journal.notes_of(player)
    notes.active_at, notes.place = GetTime(), nil
  end
  journal.turn_page()
end

--- The game does not save a character without a player, so after a restart the agent gets a new one.
function Round:keep_character()
  local new = self.cast:spawn(self.controls.camp)
  if new then
    self.hands = Hands.new(new)
    if self.first_cycle then
      self.controls:equip(new)
    end
  end
end

---@return table
function Round:frame()
  self:keep_character()
  local named, members = self.cast:survey()
  self.controls:keep(members)
  local camp, players, events = self.controls.camp, {}, {}
  local world = sample.of_world(self.first_cycle or TheWorld.state.cycles, camp)
  for _, feature in ipairs(TOLD_OF_WORLD) do
    if world[feature] ~= (self.world[feature] or world[feature]) and world[feature] ~= "none" then
      journal.log(feature, nil, tostring(world[feature]))
    end
  end
  self.world = world
  for player, name in pairs(named) do
    players[name] = sample.of_player(player, world, camp)
  end
  for player, name in pairs(named) do
    local partner = Cast.partner_of(player, members)
    sample.add_partner(players[name], partner and players[named[partner]], around.paces(player, partner))
  end
  for _, event in ipairs(journal.turn_page()) do
    if not event.player or named[event.player] then
      local player, to = named[event.player or false], named[event.to or false]
      table.insert(events, { kind = event.kind, player = player, what = event.what, to = to })
    end
  end
  return { t = GetTime(), players = players, events = events, done = self.hands and self.hands.done }
end

--- Nothing that others type leaves the game.
---@param player Entity
---@param text string
function Round:overhear(player, text)
  local _, members = self.cast:survey()
  if table.contains(members, player) then
    journal.log("chat", player, text)
  end
end

---@param reply Reply
function Round:obey(reply)
  local line = reply.say
  if line and line.number > self.said and self.cast:say(line.text, line.seconds + READING_S) then
    self.said = line.number
  end
  if self.hands and self.hands.me:IsValid() then
    self.hands:take(reply.errand, self.controls.camp)
  end
end

function Round:work()
  if self.hands and self.hands.job and self.hands.me:IsValid() then
    local _, members = self.cast:survey()
    self.hands:work(Cast.partner_of(self.hands.me, members))
  end
end

function Round:close()
  self.controls:lift()
  self.cast:dismiss()
end

return Round
