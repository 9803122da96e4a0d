-- A stand-in for Don't Starve Together that loads the real mod. It is flat, and has only what the mod touches.
local actions = require("double/actions")
local add = require("double/components")
local api = require("double/api")
local engine = require("double/engine")
local entity = require("double/entity")
require("double/prefabs")

local game = { api = api, engine = engine, printed = {} }

local LIGHT = 8
local DARK_BITES_TICKS = 7 * 30

local world = entity.new(nil, "NOCLICK")
local STATE = { cycles = 3, time = 0.3, phase = "day", season = "autumn", israining = false, issnowing = false }
world.state = api.record("TheWorld.state", "components/worldstate.lua", "self.data.", STATE)
world.meta = api.record("TheWorld.meta", nil, "meta.", { session_identifier = "A1B2" })
world.net = entity.new(nil, "NOCLICK")
world.Map = api.class("components/map.lua", "", {
  CanDeployRecipeAtPoint = function(_, point)
    return #TheSim:FindEntities(point.x, 0, point.z, 1, nil, { "INLIMBO", "player", "NOCLICK" }) == 0
  end,
})()
api.claim(nil, "TheWorld.ismastersim")
rawset(world, "ismastersim", true)
add.clock(world.net)
add.hounded(world, { _warns = false })
world:ListenForEvent("ms_nextcycle", function()
  world.state.cycles, world.state.time, world.state.phase = world.state.cycles + 1, 0, "day"
end)
api.global("TheWorld", "main.lua", nil, world)

function game.put(prefab, x, z)
  local inst = SpawnPrefab(prefab)
  inst._x, inst._z = x, z
  return inst
end

function game.join(userid, name)
  local player = game.put("wilson", 100, 100)
  player.userid, player.name = userid, name
  player.components.inventory:Open()
  return player
end

function game.type(player, message)
  Networking_Say(1, player.userid, player.name, player.prefab, message, {}, false, false, {})
  assert(engine.last_chat == message, "the mod swallowed a message")
end

--- The player without a client.
function game.spawned()
  for _, player in ipairs(AllPlayers) do
    if not player.userid then
      return player
    end
  end
end

function game.count(player, prefab)
  local count = 0
  player.components.inventory:ForEachItem(function(item)
    count = count + (item.prefab ~= prefab and 0 or item.components.stackable and item.components.stackable._size or 1)
  end)
  return count
end

function game.order(player, id, target, prefab)
  local used
  player.components.inventory:ForEachItem(function(item)
    used = item.prefab == prefab and item or used
  end)
  player.components.locomotor:PushAction(BufferedAction(player, target, ACTIONS[id], used), true)
end

function game.distance(from, to)
  return entity.distance(from, to._x, to._z)
end

function game.said(player)
  return table.concat(player.components.talker._said, "\n")
end

--- A meadow around the portal, with a clearing at its middle.
function game.grow()
  local kinds = { "evergreen", "sapling", "grass", "berrybush", "grass", "flint", "sapling", "berrybush", "rock1", "flower" }
  for index = 1, 160 do
    local angle, radius = index * 2.39996, 14 + 2.2 * math.sqrt(index)
    game.put(kinds[index % #kinds + 1], 100 + radius * math.cos(angle), 100 + radius * math.sin(angle))
  end
end

function entity.is_lit(inst)
  for _, other in ipairs(world.state.phase == "night" and entity.all or {}) do
    local fueled, pack = other.components.fueled, other.components.inventory
    local shines = fueled and fueled._percent > 0 or pack and pack._held and pack._held.prefab == "torch"
    if shines and game.distance(inst, other) <= (fueled and LIGHT or 3) then
      return true
    end
  end
  return world.state.phase ~= "night"
end

local function live(player)
  -- The game puts an entity to sleep when no player's client is near.
  if player.userid or player._is_awake then
    actions.tick(player)
  end
  local hunger = player.components.hunger
  hunger._percent = math.max(0, hunger._percent - 0.5 / 480 / 30)
  if entity.ticks % 15 == 0 then
    player._dark_ticks = not entity.is_lit(player) and (player._dark_ticks or 0) + 15 or 0
    if player._dark_ticks >= DARK_BITES_TICKS then
      player._dark_ticks = 0
      actions.harm(player, 100, "NIL")
      player:PushEvent("attacked", { stimuli = "darkness" })
    end
  end
end

local function hunt(beast, prey)
  if actions.run_towards(beast, prey._x, prey._z, 2, 5 / 30) and entity.ticks % 60 == 0 then
    actions.strike(beast, prey, 20)
  end
end

local function simulate()
  local state = world.state
  state.time = state.time + 1 / 30 / TUNING.TOTAL_DAY_TIME
  state.cycles, state.time = state.cycles + math.floor(state.time), state.time % 1
  state.phase = state.time < 0.5 and "day" or state.time < 0.875 and "dusk" or "night"
  for _, inst in ipairs({ unpack(entity.all) }) do
    local parts = inst.components
    local fueled, combat = rawget(parts, "fueled"), rawget(parts, "combat")
    if fueled then
      fueled._percent = math.max(0, fueled._percent - 1 / 270 / 30)
    elseif inst._tags.player and not inst._tags.playerghost then
      live(inst)
    elseif combat and combat.target and combat.target:IsValid() and inst:IsValid() then
      hunt(inst, combat.target)
    end
  end
  entity.run_tasks("ticks")
end

function game.tick()
  if not engine.is_paused then
    simulate()
  end
  entity.run_tasks("static_ticks")
  engine.call_back()
end

local function forbid_other_globals()
  local function refuse(_, name)
    error("variable '" .. name .. "' is not declared", 2)
  end
  setmetatable(_G, { __index = refuse, __newindex = refuse })
end

local function run_in(environment, path)
  return setfenv(assert(loadfile(path)), environment)()
end

--- `chosen` has what modoverrides.lua would.
function game.load_mod(folder, chosen)
  local info, hooks = {}, {}
  run_in(info, folder .. "/modinfo.lua")
  for key in pairs(info) do
    api.claim("modindex.lua", key)
  end
  assert(info.api_version == 10 and info.dst_compatible and not info.client_only_mod)
  local function remember(text)
    table.insert(game.printed, text)
  end
  rawset(_G, "print", remember)
  local environment = { GLOBAL = _G, require = require, print = remember, pairs = pairs, ipairs = ipairs, type = type }
  function environment.AddSimPostInit(hook)
    table.insert(hooks, hook)
  end
  function environment.GetModConfigData(name)
    for _, option in ipairs(info.configuration_options) do
      if option.name == name then
        return chosen[name] or option.default
      end
    end
  end
  api.claim("modutil.lua", "env.AddSimPostInit")
  api.claim("modutil.lua", "env.GetModConfigData")
  api.claim("main.lua", 'require("json")')
  api.claim("json.lua", "function encode_compliant(")
  api.claim("json.lua", "function decode(")
  package.path = folder .. "/scripts/?.lua;" .. package.path
  -- The game has these too, but lets a mod do little with them.
  for _, name in ipairs({ "io", "dofile", "debug" }) do
    rawset(_G, name, nil)
  end
  forbid_other_globals()
  run_in(environment, folder .. "/modmain.lua")
  for _, hook in ipairs(hooks) do
    hook()
  end
end

game.put("multiplayer_portal", 100, 100)

return game
