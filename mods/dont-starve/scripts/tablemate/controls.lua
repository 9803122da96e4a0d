-- The three controls that a condition sets: the advanced start, the lit camp and the health floor.
local around = require("tablemate/around")
local guard = require("tablemate/guard")

local CAMP_FROM_PORTAL = 5
local MOST_OF_AN_ITEM = 80
--- The fire burns down and is fed like any other, but never below the first of these.
local LOW_FIRE, FED_FIRE = 0.5, 0.75

---@class Options
---@field advanced_start boolean?
---@field lit_camp boolean?
---@field health_floor number?
---@field character string?
---@field kit table<string, integer>?

---@class Controls
---@field options Options
---@field camp Point
---@field fire Entity?
---@field floored table<Entity, boolean>
local Controls = {}
Controls.__index = Controls

--- The camp is beside the portal through which everyone enters the world.
---@param options Options
---@return Controls
function Controls.new(options)
  local portal = TheSim:FindFirstEntityWithTag("multiplayer_portal") or AllPlayers[1]
  local gate = portal and portal:GetPosition() or Vector3(0, 0, 0)
  local camp = around.ground(gate, 0, CAMP_FROM_PORTAL) or gate
  return setmetatable({ options = options, camp = camp, floored = {} }, Controls)
end

--- The game saves neither the floor nor this fire, so they are seen to in every frame.
---@param players Entity[]
function Controls:keep(players)
  local floor = self.options.health_floor or 0
  for _, player in ipairs(floor > 0 and players or {}) do
    player.components.health:SetMinHealth(floor * player.components.health.maxhealth)
    self.floored[player] = true
  end
  if not self.options.lit_camp then
    return
  end
  if not (self.fire and self.fire:IsValid()) then
    self.fire = SpawnPrefab("firepit")
    self.fire.persists = false
    self.fire.Transform:SetPosition(self.camp.x, 0, self.camp.z)
  end
  if self.fire.components.fueled:GetPercent() < LOW_FIRE then
    self.fire.components.fueled:SetPercent(FED_FIRE)
  end
end

---@param player Entity
function Controls:equip(player)
  for prefab, count in pairs(self.options.advanced_start and self.options.kit or {}) do
    for _ = 1, math.min(tonumber(count) or 0, MOST_OF_AN_ITEM) do
      local item = SpawnPrefab(prefab)
      if item and item.components.inventoryitem then
        player.components.inventory:GiveItem(item)
      else
        guard.complain("The kit names `" .. prefab .. "`, which is no item of the game.")
        if item then
          item:Remove()
        end
        break
      end
    end
  end
end

--- However long the pairing took, everyone begins rested and fed.
---@param players Entity[]
function Controls:begin(players)
  for index, player in ipairs(players) do
    for _, need in ipairs({ player.components.health, player.components.hunger, player.components.sanity }) do
      if around.is_alive(player) then
        need:SetPercent(1)
      end
    end
    local spot = self.options.advanced_start and around.ground(self.camp, 2 * math.pi * index / #players, 2.5)
    if spot then
      player.Physics:Teleport(spot.x, 0, spot.z)
    end
    self:equip(player)
  end
end

function Controls:lift()
  for player in pairs(self.floored) do
    if player:IsValid() then
      player.components.health:SetMinHealth(0)
    end
  end
  if self.fire and self.fire:IsValid() then
    self.fire:Remove()
  end
end

return Controls
