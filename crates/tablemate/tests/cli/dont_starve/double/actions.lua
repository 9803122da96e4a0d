-- What characters do: they run to an action, take a moment over it, and may fail.
local api = require("double/api")
local entity = require("double/entity")

local actions = {}

local RUN_A_TICK = 6 / 30
local TICKS_AN_ACTION = 12

local function take_one(doer, item)
  local stack, pack = item.components.stackable, doer.components.inventory
  if stack and stack._size > 1 then
    stack._size = stack._size - 1
    return SpawnPrefab(item.prefab)
  end
  for index, own in ipairs(pack._items) do
    if own == item then
      pack._held = pack._held ~= item and pack._held or nil
      return table.remove(pack._items, index)
    end
  end
  error("an action used an item that its doer does not have")
end

local function stack_of(doer, prefab)
  for _, item in ipairs(doer.components.inventory._items) do
    if item.prefab == prefab then
      return item
    end
  end
end

local function holding(doer)
  local held = doer.components.inventory._held
  return held and held.prefab
end

local function put(inst, x, z)
  inst._x, inst._z, inst._tags.INLIMBO = x, z, nil
  return inst
end

function actions.harm(victim, points, cause)
  local health = victim.components.health
  health.currenthealth = math.max(health.minhealth or 0, health.currenthealth - points)
  victim:PushEvent("healthdelta", { cause = cause, amount = -points })
  if health:IsDead() then
    victim._tags.playerghost = victim._tags.player
    victim:PushEvent("death", { cause = cause })
  end
end

function actions.strike(attacker, victim, points)
  attacker:PushEvent("onattackother", { target = victim })
  actions.harm(victim, points, attacker.prefab)
  if victim.components.health:IsDead() then
    attacker:PushEvent("killed", { victim = victim })
    return victim._tags.player or victim:Remove()
  end
  victim:PushEvent("attacked", { attacker = attacker })
end

local function work(tool)
  return function(doer, act)
    local workable = act.target.components.workable
    assert(act.invobject == doer.components.inventory._held, "the tool would not wear")
    workable._left = workable._left - (holding(doer) == tool and 1 or 0)
    for _, loot in ipairs(workable._left == 0 and workable._loot or {}) do
      put(SpawnPrefab(loot), act.target._x + 1, act.target._z)
    end
    return holding(doer) == tool
  end
end

--- Each gives false if it failed.
local EFFECTS = {
  WALKTO = function() end,
  HARVEST = function() end,
  CHOP = work("axe"),
  MINE = work("pickaxe"),
  PICK = function(doer, act)
    act.target.components.pickable._is_ripe = false
    doer.components.inventory:GiveItem(SpawnPrefab(act.target.components.pickable.product))
    doer:PushEvent("picksomething", { object = act.target })
  end,
  PICKUP = function(doer, act)
    doer:PushEvent("onpickupitem", { item = act.target })
    doer.components.inventory:GiveItem(act.target)
  end,
  DROP = function(doer, act)
    put(take_one(doer, act.invobject), doer._x, doer._z)
  end,
  EQUIP = function(doer, act)
    doer.components.inventory._held = assert(act.invobject)
  end,
  UNEQUIP = function(doer)
    doer.components.inventory._held = nil
  end,
  EAT = function(doer, act)
    local food, hunger = take_one(doer, act.invobject), doer.components.hunger
    hunger._percent = math.min(1, hunger._percent + food.components.edible._hunger / 150)
    doer:PushEvent("oneat", { food = food, feeder = doer })
    food:Remove()
  end,
  COOK = function(doer, act)
    take_one(doer, act.invobject):Remove()
    doer.components.inventory:GiveItem(SpawnPrefab(act.invobject.prefab .. "_cooked"))
  end,
  ADDFUEL = function(doer, act)
    local fueled = act.target.components.fueled
    fueled._percent = math.min(1, fueled._percent + act.invobject.components.fuel.fuelvalue / 270)
    take_one(doer, act.invobject):Remove()
  end,
  ATTACK = function(doer, act)
    actions.strike(doer, act.target, ({ spear = 34, axe = 27 })[holding(doer) or ""] or 10)
  end,
  GIVETOPLAYER = function(doer, act)
    if not act.target.components.inventory._is_open then
      return false
    end
    local gift = take_one(doer, act.invobject)
    act.target.components.inventory:GiveItem(gift)
    act.target:PushEvent("trade", { giver = doer, item = gift })
  end,
  BUILD = function(doer, act)
    local recipe, pack = GetValidRecipe(act._recipe), doer.components.inventory
    for _, ingredient in ipairs(recipe.ingredients) do
      for _ = 1, ingredient.amount do
        take_one(doer, assert(stack_of(doer, ingredient.type), "it built without the ingredients")):Remove()
      end
    end
    local made = put(SpawnPrefab(recipe.name), act._point.x, act._point.z)
    doer:PushEvent(recipe.placer and "buildstructure" or "builditem", { item = made })
    if not recipe.placer then
      pack:GiveItem(made)
      pack._held = pack._held or recipe.name ~= "trap" and made or nil
    end
  end,
}

local action, kinds = api.class("actions.lua", "id", {}), {}
for id in pairs(EFFECTS) do
  kinds[id] = action({ id = id })
end
api.global("ACTIONS", "actions.lua", "ACTIONS =", api.record("ACTIONS", "actions.lua", "", kinds))

local buffered = api.class("bufferedaction.lua", "action target invobject", {
  AddSuccessAction = function(self, callback)
    table.insert(self._on_success, callback)
  end,
})
local SIGNATURE = "BufferedAction = Class(function(self, doer, target, action, invobject, pos, recipe, distance"
api.global("BufferedAction", "bufferedaction.lua", SIGNATURE, function(_, target, kind, item, point, recipe, distance)
  local act = buffered({ action = assert(kind), target = target, invobject = item, _on_success = {} })
  act._point, act._recipe, act._distance = point, recipe, distance
  return act
end)

--- Gives whether it is there.
function actions.run_towards(inst, x, z, distance, speed)
  local left = entity.distance(inst, x, z)
  if left > distance then
    local share = math.min(1, (speed or RUN_A_TICK) / left)
    inst._x, inst._z = inst._x + (x - inst._x) * share, inst._z + (z - inst._z) * share
  end
  return left <= distance
end

local function perform(doer, act)
  doer:PushEvent("performaction", { action = act })
  local is_gone = act.target and (not act.target:IsValid() or act.target._tags.INLIMBO)
  if not is_gone and EFFECTS[act.action.id](doer, act) ~= false then
    for _, callback in ipairs(act._on_success) do
      callback()
    end
  end
end

function actions.tick(doer)
  local legs = doer.components.locomotor
  if doer.sg._tag then
    doer._ticks_left = doer._ticks_left - 1
    local act = doer._ticks_left == TICKS_AN_ACTION / 2 and doer._acting
    if act then
      perform(doer, act)
      doer._acting = nil
    end
    doer.sg._tag = doer._ticks_left > 0 and doer.sg._tag or nil
  elseif legs._heading and legs._is_moving then
    local act = legs._heading
    local goal = act.target and { x = act.target._x, z = act.target._z } or act._point
    if not goal or actions.run_towards(doer, goal.x, goal.z, act._distance or act.target and 1.5 or 0.2) then
      legs._heading = nil
      if act.action == ACTIONS.WALKTO or act.action == ACTIONS.EQUIP or act.action == ACTIONS.UNEQUIP then
        return perform(doer, act)
      end
      doer._acting, doer._ticks_left, doer.sg._tag = act, TICKS_AN_ACTION, "doing"
    end
  end
end

return actions
