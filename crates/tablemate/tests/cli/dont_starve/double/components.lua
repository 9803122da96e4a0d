-- The parts of entities. `add.NAME(inst, values)` gives an entity one.
local api = require("double/api")
local entity = require("double/entity")

local add = {}

local function component(name, fields, methods)
  local new = api.class("components/" .. name .. ".lua", fields, methods or {})
  entity.components[name] = true
  add[name] = function(inst, values)
    inst.components[name] = new(values)
    inst.components[name]._inst = inst
  end
end

local function own(field)
  return function(self)
    return self[field]
  end
end

local function share(value)
  return function(self, percent)
    self[value] = percent
  end
end

component("health", "currenthealth maxhealth minhealth", {
  GetPercent = function(self)
    return self.currenthealth / self.maxhealth
  end,
  SetPercent = function(self, percent)
    self.currenthealth = percent * self.maxhealth
  end,
  SetMinHealth = share("minhealth"),
  IsDead = function(self)
    return self.currenthealth <= 0
  end,
})
for _, name in ipairs({ "hunger", "sanity" }) do
  component(name, "", { GetPercent = own("_percent"), SetPercent = share("_percent") })
end
component("fueled", "", {
  GetPercent = own("_percent"),
  SetPercent = share("_percent"),
  IsEmpty = function(self)
    return self._percent <= 0
  end,
})
component("temperature", "", { GetCurrent = own("_degrees") })
component("stackable", "", {
  StackSize = own("_size"),
  IsFull = function(self)
    return self._size >= 40
  end,
})
component("edible", "", { GetHunger = own("_hunger"), GetHealth = own("_health") })
component("pickable", "product", { CanBePicked = own("_is_ripe") })
component("hounded", "", { GetWarning = own("_warns") })
component("workable", "", {
  GetWorkAction = own("_action"),
  CanBeWorked = function(self)
    return self._left > 0
  end,
})
component("combat", "target")
component("inventoryitem", "canbepickedup")
component("fuel", "fuelvalue")
for _, name in ipairs({ "cookable", "cooker", "armor" }) do
  component(name, "")
end
component("eater", "", {
  CanEat = function(_, food)
    return food:IsValid() and food.components.edible ~= nil and food.prefab ~= "log"
  end,
})
component("builder", "", {
  KnowsRecipe = function(_, recipe)
    return not recipe._needs_science
  end,
})
component("clock", "", {
  GetTimeUntilPhase = function(_, phase)
    assert(phase == "night")
    return math.max(0, 0.875 - TheWorld.state.time) * TUNING.TOTAL_DAY_TIME
  end,
})

component("talker", "", {
  Say = function(self, text, seconds)
    assert(type(text) == "string" and (seconds == nil or seconds > 0))
    table.insert(self._said, text)
  end,
})

component("inventory", "", {
  Open = function(self)
    self._is_open = true
  end,
  IsFull = function(self)
    return #self._items >= 15
  end,
  ForEachItem = function(self, visit)
    for _, item in ipairs(self._items) do
      visit(item)
    end
  end,
  GetEquippedItem = function(self, slot)
    return slot == EQUIPSLOTS.HANDS and self._held or nil
  end,
  GiveItem = function(self, item)
    item._tags.INLIMBO = true
    for _, stack in ipairs(item.components.stackable and self._items or {}) do
      if stack.prefab == item.prefab then
        stack.components.stackable._size = stack.components.stackable._size + item.components.stackable._size
        return item:Remove()
      end
    end
    table.insert(self._items, item)
  end,
})

local function clear(self)
  self._heading = nil
end
component("locomotor", "", {
  Stop = function(self)
    self._is_moving = false
  end,
  Clear = clear,
  -- As in the game, an action that cannot start is dropped, and none of its callbacks is called.
  PushAction = function(self, action, runs)
    assert(runs, "a character that walks cannot keep up")
    if not action.target or action.target:IsValid() then
      self._heading, self._is_moving = action, true
    end
  end,
})

return add
