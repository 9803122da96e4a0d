-- The things of the game, and its recipes.
local add = require("double/components")
local api = require("double/api")
local entity = require("double/entity")

local PREFABS = {}

local function prefab(name, tags, dress)
  api.claim(nil, '"' .. name .. '"', "Prefab(")
  PREFABS[name] = function()
    local inst = entity.new(name, tags)
    dress(inst)
    return inst
  end
end

local function item(name, parts)
  PREFABS[name] = function()
    local inst = entity.new(name, name == "trap" and "trap" or "")
    add.inventoryitem(inst, { canbepickedup = true })
    for part, values in pairs(parts) do
      add[part](inst, values)
    end
    return inst
  end
end

local ONE = { _size = 1 }
item("log", { stackable = ONE, fuel = { fuelvalue = 45 }, edible = { _hunger = 1, _health = 0 } })
item("twigs", { stackable = ONE, fuel = { fuelvalue = 7.5 } })
for _, name in ipairs({ "rocks", "flint", "cutgrass" }) do
  item(name, { stackable = ONE })
end
for _, name in ipairs({ "carrot", "berries" }) do
  item(name, { stackable = ONE, edible = { _hunger = 12, _health = 0 }, cookable = {} })
  item(name .. "_cooked", { stackable = ONE, edible = { _hunger = 13, _health = 2 } })
end
item("petals", { stackable = ONE, edible = { _hunger = 0, _health = 1 } })
item("monstermeat", { stackable = ONE, edible = { _hunger = 18, _health = -20 }, cookable = {} })
for _, name in ipairs({ "axe", "pickaxe", "spear", "torch", "trap" }) do
  item(name, {})
end

for name, product in pairs({ sapling = "twigs", grass = "cutgrass", berrybush = "berries", flower = "petals" }) do
  PREFABS[name] = function()
    local inst = entity.new(name)
    add.pickable(inst, { product = product, _is_ripe = true })
    return inst
  end
end
prefab("evergreen", "", function(inst)
  add.workable(inst, { _action = ACTIONS.CHOP, _left = 5, _loot = { "log", "log", "log" } })
end)
prefab("rock1", "", function(inst)
  add.workable(inst, { _action = ACTIONS.MINE, _left = 6, _loot = { "rocks", "rocks", "rocks", "flint" } })
end)
for name, tags in pairs({ campfire = "campfire", firepit = "campfire structure" }) do
  prefab(name, tags, function(inst)
    add.fueled(inst, { _percent = 0.5 })
    add.cooker(inst)
  end)
end
PREFABS.multiplayer_portal = function()
  return entity.new("multiplayer_portal", "multiplayer_portal")
end

for name, tags in pairs({
  hound = "hostile",
  spider = "hostile",
  tallbird = "",
  rabbit = "rabbit",
  spiderden = "hostile structure spiderden",
}) do
  PREFABS[name] = function()
    local inst = entity.new(name, "_combat " .. tags)
    add.health(inst, { currenthealth = 100, maxhealth = 100 })
    add.combat(inst)
    return inst
  end
end

function PREFABS.wilson()
  local inst = entity.new("wilson", "player _combat")
  add.health(inst, { currenthealth = 150, maxhealth = 150 })
  add.hunger(inst, { _percent = 0.8 })
  add.sanity(inst, { _percent = 1 })
  add.temperature(inst, { _degrees = 25 })
  add.inventory(inst, { _items = {} })
  add.talker(inst, { _said = {} })
  for _, part in ipairs({ "combat", "eater", "builder", "locomotor" }) do
    add[part](inst)
  end
  table.insert(AllPlayers, inst)
  return inst
end

api.global("DST_CHARACTERLIST", "constants.lua", "DST_CHARACTERLIST =", { "wilson" })
api.global("SpawnPrefab", "mainfunctions.lua", "function SpawnPrefab(", function(name)
  return PREFABS[name] and PREFABS[name]()
end)

local recipe = api.class("recipe.lua", "name ingredients placer build_distance", {})
local ingredient = api.class("recipe.lua", "type amount", {})
local RECIPES = {}
for name, costs in pairs({
  axe = { twigs = 1, flint = 1 },
  pickaxe = { twigs = 2, flint = 2 },
  torch = { cutgrass = 2, twigs = 2 },
  campfire = { cutgrass = 3, log = 2 },
  firepit = { log = 2, rocks = 12 },
  trap = { twigs = 2, cutgrass = 6 },
  spear = { twigs = 2, rope = 1, flint = 1 },
}) do
  local ingredients = {}
  for kind, amount in pairs(costs) do
    api.claim("recipes.lua", 'Recipe2("' .. name .. '"', 'Ingredient("' .. kind .. '", ' .. amount .. ")")
    table.insert(ingredients, ingredient({ type = kind, amount = amount }))
  end
  local placer = name:find("fire") and name .. "_placer" or nil
  RECIPES[name] = recipe({ name = name, ingredients = ingredients, placer = placer, _needs_science = costs.rope })
end
api.global("GetValidRecipe", "recipe.lua", "function GetValidRecipe(", function(name)
  return RECIPES[name]
end)
