-- Entities, their events and their tasks.
local api = require("double/api")

local entity = { all = {}, tasks = {}, ticks = 0, static_ticks = 0, components = {} }

entity.tag = api.words(
  "tag",
  "INLIMBO FX NOCLICK DECOR _combat player playerghost hostile structure campfire spiderden rabbit trap reviver "
    .. "multiplayer_portal",
  "Tag"
)
local state_tag = api.words("state", "busy doing prechop premine attack sleeping invisible", "StateTag")
local EVENTS = api.events({
  attacked = "attacker stimuli",
  builditem = "item",
  buildstructure = "item",
  death = "cause",
  healthdelta = "cause amount",
  killed = "victim",
  ms_nextcycle = "",
  onattackother = "target",
  oneat = "food feeder",
  onpickupitem = "item",
  performaction = "action",
  picksomething = "object",
  respawnfromghost = "user",
  toolbroke = "tool",
  trade = "giver item",
})

local function known_event(event)
  return EVENTS[event] or error("the game has no event `" .. event .. "`", 3)
end

local vector = api.class("vector3.lua", "x y z", {})
api.global("Vector3", "vector3.lua", "Vector3 = Class", function(x, y, z)
  return vector({ x = x, y = y, z = z })
end)

local function place(self, x, _, z)
  self._inst._x, self._inst._z = x + 0, z + 0
end
local transform = api.native("Transform", { SetPosition = place })
local physics = api.native("Physics", { Teleport = place })
local native = api.native("entity", {
  SetCanSleep = function(self, can_sleep)
    self._inst._is_awake = not can_sleep
  end,
})
local stategraph = api.class("stategraph.lua", "", {
  HasStateTag = function(self, tag)
    return self._tag == state_tag(tag)
  end,
})

local function periodic(clock)
  return function(self, period, work)
    local every = math.floor(period * 30 + 0.5)
    table.insert(entity.tasks, { clock = clock, every = every, next = entity[clock] + every, work = work, inst = self })
  end
end

local script = api.class("entityscript.lua", "components prefab persists name sg entity Transform Physics", {
  DoPeriodicTask = periodic("ticks"),
  DoStaticPeriodicTask = periodic("static_ticks"),
  GetPosition = function(self)
    assert(self:IsValid(), "a removed entity has no position")
    return Vector3(self._x, 0, self._z)
  end,
  GetDisplayName = function(self)
    return self.name or self.prefab
  end,
  HasTag = function(self, tag)
    return self._tags[entity.tag(tag)] == true
  end,
  IsValid = function(self)
    return not self._is_removed
  end,
  IsInLight = function(self)
    return entity.is_lit(self)
  end,
  Remove = function(self)
    self._is_removed = true
    for _, list in ipairs({ entity.all, AllPlayers }) do
      for index = #list, 1, -1 do
        if list[index] == self then
          table.remove(list, index)
        end
      end
    end
  end,
  ListenForEvent = function(self, event, listener)
    known_event(event)
    self._listeners[event] = self._listeners[event] or {}
    table.insert(self._listeners[event], listener)
  end,
  PushEvent = function(self, event, data)
    data = known_event(event)(data)
    for _, listener in ipairs(self._listeners[event] or {}) do
      listener(self, data)
    end
  end,
  GetBufferedAction = function(self)
    return self._acting or self.components.locomotor._heading
  end,
  ClearBufferedAction = function(self)
    self._acting = nil
  end,
}, "userid state meta net Map")

local components = api.optional("components", entity.components)

function entity.new(prefab, tags)
  local inst = script({ prefab = prefab, components = components(), _x = 0, _z = 0, _tags = {}, _listeners = {} })
  inst.Transform, inst.Physics = transform({ _inst = inst }), physics({ _inst = inst })
  inst.entity, inst.sg = native({ _inst = inst }), stategraph()
  for tag in (tags or ""):gmatch("%S+") do
    inst._tags[entity.tag(tag)] = true
  end
  table.insert(entity.all, inst)
  return inst
end

function entity.distance(from, x, z)
  return math.sqrt((from._x - x) ^ 2 + (from._z - z) ^ 2)
end

function entity.run_tasks(clock)
  entity[clock] = entity[clock] + 1
  for _, task in ipairs(entity.tasks) do
    if task.clock == clock and entity[clock] >= task.next then
      task.next = task.next + task.every
      task.work(task.inst)
    end
  end
end

return entity
