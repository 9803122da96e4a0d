-- Who in the world is who in the study. The server is told no player's name or id.
local around = require("tablemate/around")
local guard = require("tablemate/guard")

--- With more, a frame would outgrow a post.
local MOST_GUESTS = 5
local USUAL_CHARACTER = "wilson"

---@class Cast
---@field setup Setup
---@field people table<string, string> from the study's name for each to their user id
---@field confederate string a user id or a name, or empty
---@field spawned Entity?
---@field hushed Entity?
---@field voice function? the hushed character's own way to speak
local Cast = {}
Cast.__index = Cast

---@param setup Setup
---@param people table<string, string>
---@param confederate string
---@return Cast
function Cast.new(setup, people, confederate)
  return setmetatable({ setup = setup, people = people, confederate = confederate }, Cast)
end

---@param userid unknown
---@return Entity?
function Cast.player_with(userid)
  for _, player in ipairs(AllPlayers) do
    if userid and userid ~= "" and player.userid == userid then
      return player
    end
  end
end

--- Gives the agent a character if it is to have one and has none.
---@param camp Point
---@return Entity? new
function Cast:spawn(camp)
  if self.setup.played_by ~= "program" or self.spawned and self.spawned:IsValid() then
    return nil
  end
  local prefab = self.setup.options.character or USUAL_CHARACTER
  if not table.contains(DST_CHARACTERLIST, prefab) then
    return guard.complain("`" .. tostring(prefab) .. "` is no character of the game.")
  end
  local partner = Cast.player_with(self.people.participant)
  local beside = partner and partner:GetPosition() or camp
  local spot = around.ground(beside, 0, 2.5) or beside
  local character = SpawnPrefab(prefab)
  character.Transform:SetPosition(spot.x, 0, spot.z)
  character.name = self.setup.agent_name
  -- With no client behind it, it would freeze out of sight and take no gifts.
  character.entity:SetCanSleep(false)
  character.components.inventory:Open()
  self.spawned = character
  return character
end

---@param player Entity
---@return boolean
function Cast:may_be_agent(player)
  local wanted = self.confederate:lower()
  local is_named = wanted == "" or wanted == tostring(player.userid):lower() or wanted == player:GetDisplayName():lower()
  return player == self.spawned or self.setup.played_by == "confederate" and is_named
end

---@return table<Entity, string> named everyone, as the frames name them
---@return Entity[] members those who have a seat
function Cast:survey()
  local named, members, agent, guests = {}, {}, nil, 0
  for _, name in ipairs(self.setup.players) do
    local player = Cast.player_with(self.people[name])
    if player then
      named[player] = name
      table.insert(members, player)
    end
  end
  for _, player in ipairs(AllPlayers) do
    if not named[player] and not agent and self:may_be_agent(player) then
      agent, named[player] = player, "agent"
      table.insert(members, player)
    elseif not named[player] and guests < MOST_GUESTS then
      guests = guests + 1
      named[player] = "guest" .. guests
    end
  end
  self:hush(agent)
  return named, members
end

--- A character's stock remarks would pass for the agent's. The game's own switch for them will not do, since it
--- makes other machines drop every line.
---@param character Entity?
function Cast:hush(character)
  if self.hushed == character then
    return
  elseif self.hushed then
    self.hushed.components.talker.Say = self.voice
  end
  self.hushed, self.voice = character, character and character.components.talker.Say
  if character then
    character.components.talker.Say = function() end
  end
end

--- Gives whether the agent has a character to say it.
---@param text string
---@param seconds number
---@return boolean
function Cast:say(text, seconds)
  self:survey()
  if self.hushed and self.voice then
    -- Without the talking animation, which would interrupt its work, and even as a ghost.
    self.voice(self.hushed.components.talker, text, seconds, true, true)
  end
  return self.hushed ~= nil
end

---@param player Entity
---@param members Entity[]
---@return Entity?
function Cast.partner_of(player, members)
  local nearest, least = nil, math.huge
  for _, other in ipairs(members) do
    local paces = around.paces_to(player, other:GetPosition())
    if other ~= player and paces < least then
      nearest, least = other, paces
    end
  end
  return nearest
end

function Cast:dismiss()
  self:hush(nil)
  if self.spawned and self.spawned:IsValid() then
    self.spawned:Remove()
  end
end

return Cast
