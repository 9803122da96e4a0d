-- What is around a player. Distances are in Campfire's paces, so that its rules hold here too.
local names = require("tablemate/names")

local around = {}

--- In the game's units: a character runs 6 of them a second, and in Campfire 4.5 paces.
around.PACE = 6 / 4.5
around.NEAR = 9
around.FAR = 99
--- The game stops moving creatures at about this distance from every player.
around.SEARCHED = 50

local UNSEEN = { "INLIMBO", "FX", "NOCLICK", "DECOR" }
local MONSTERS = { spider = true, wolf = true, shade = true, troll = true }

---@alias Point { x: number, y: number, z: number }

---@param from Entity
---@param point Point
---@return number
function around.paces_to(from, point)
  local here = from:GetPosition()
  return math.sqrt((point.x - here.x) ^ 2 + (point.z - here.z) ^ 2) / around.PACE
end

---@param from Entity
---@param to Entity?
---@return number
function around.paces(from, to)
  return to and math.min(around.FAR, around.paces_to(from, to:GetPosition())) or around.FAR
end

--- The nearest comes first.
---@param point Point
---@param paces number
---@param tags string[]? of which each has one
---@param is_wanted (fun(thing: Entity): unknown)?
---@return Entity[]
function around.find(point, paces, tags, is_wanted)
  local found = {}
  for _, thing in ipairs(TheSim:FindEntities(point.x, 0, point.z, paces * around.PACE, nil, UNSEEN, tags)) do
    if thing.prefab and (not is_wanted or is_wanted(thing)) then
      table.insert(found, thing)
    end
  end
  return found
end

---@param creature Entity
---@return boolean
function around.is_alive(creature)
  local health = creature:IsValid() and creature.components.health
  return health and not health:IsDead() and not creature:HasTag("playerghost") or false
end

---@param creature Entity
---@return Entity?
function around.prey_of(creature)
  return creature.components.combat and creature.components.combat.target
end

--- A beast that is peaceful by nature counts while it is after a player.
---@param creature Entity
---@return boolean
function around.is_monster(creature)
  if creature:HasTag("player") or creature:HasTag("structure") then
    return false
  end
  local prey = around.prey_of(creature)
  return MONSTERS[names.of(creature) or ""] or creature:HasTag("hostile") or prey ~= nil and prey:HasTag("player")
end

---@param creature Entity
---@return boolean
local function is_buried(creature)
  return creature.sg ~= nil and creature.sg:HasStateTag("invisible")
end

---@param player Entity
---@return Entity[]
function around.monsters(player)
  return around.find(player:GetPosition(), around.SEARCHED, { "_combat" }, function(creature)
    return around.is_alive(creature) and around.is_monster(creature) and not is_buried(creature)
  end)
end

---@param player Entity
---@return Entity? burning
---@return Entity? pit lit or cold
function around.fires(player)
  local burning, pit
  for _, fire in ipairs(around.find(player:GetPosition(), around.SEARCHED, { "campfire" })) do
    burning = burning or fire.components.fueled and not fire.components.fueled:IsEmpty() and fire or nil
    pit = pit or names.of(fire) == "fire_pit" and fire or nil
  end
  return burning, pit
end

--- How a player could get something from this, if it is ripe or lies loose.
---@param thing Entity
---@param player Entity
---@return { word: string, action: table, gives: string, tool: string? }?
function around.yield_of(thing, player)
  local parts, word = thing.components, names.of(thing)
  if parts.inventoryitem then
    word = parts.inventoryitem.canbepickedup and not parts.health and names.of_item(thing, player) or nil
    return word and { word = word, action = ACTIONS.PICKUP, gives = thing.prefab }
  elseif word and parts.pickable then
    return parts.pickable:CanBePicked() and { word = word, action = ACTIONS.PICK, gives = parts.pickable.product } or nil
  end
  local work = word and parts.workable and parts.workable:CanBeWorked() and parts.workable:GetWorkAction()
  if work == ACTIONS.CHOP then
    return { word = word, action = work, gives = "log", tool = "axe" }
  elseif work == ACTIONS.MINE then
    return { word = word, action = work, gives = "rocks", tool = "pickaxe" }
  end
end

--- Firm ground at this distance, as near to the angle as there is any.
---@param from Point
---@param angle number
---@param paces number
---@param suits (fun(point: Point): boolean)?
---@return Point?
function around.ground(from, angle, paces, suits)
  local offset = FindWalkableOffset(from, angle, paces * around.PACE, 12, true, false, suits)
  return offset and Vector3(from.x + offset.x, 0, from.z + offset.z)
end

return around
