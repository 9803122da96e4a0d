-- A player's world state: Campfire's features, and a few of this game's own. A creature or a thing goes by the
-- game's name for it, which the server looks up.
local around = require("tablemate/around")
local journal = require("tablemate/journal")
local names = require("tablemate/names")
local pack = require("tablemate/pack")

local sample = {}

local FIGHT_LASTS_S = 3
local ACTION_LASTS_S = 1
local LEAST_STEP = 0.2
local ACTIVITIES = {
  PICK = "picking",
  PICKUP = "picking",
  HARVEST = "picking",
  CHOP = "chopping",
  MINE = "mining",
  BUILD = "crafting",
  COOK = "cooking",
  EAT = "eating",
  ATTACK = "fighting",
}
local NEAR_BY_WORD =
  { wood = "wood_near", stone = "stone_near", grass = "grass_near", food = "food_near", flower = "flowers_near" }
local BUILT_BY_WORD = { fire_pit = "fire_pits", tent = "tents", garden = "gardens", trap = "traps" }
--- What a row repeats of the partner's, and what it says without one.
local OF_PARTNER = {
  health = 100,
  fullness = 100,
  sanity = 100,
  food = 0,
  has_torch = false,
  activity = "idle",
  still_s = 0,
  targeted = false,
  in_dark = false,
  fire_distance = around.FAR,
  crafted = "none",
  killed = "none",
  stoked = false,
}

---@alias Row table<string, number|string|boolean>

local function rounded(number, steps)
  return math.floor(number * steps + 0.5) / steps
end

local function percent(part)
  return rounded(100 * part:GetPercent(), 1)
end

--- What is the same for every player.
---@param first_cycle integer the game's count of days when the round began
---@param camp Point
---@return Row
function sample.of_world(first_cycle, camp)
  local state, hounds = TheWorld.state, TheWorld.components.hounded
  local row = {
    day = math.max(1, state.cycles - first_cycle + 1),
    phase = state.phase,
    time_of_day = rounded(state.time, 1000),
    night_in_s = math.ceil(TheWorld.net.components.clock:GetTimeUntilPhase("night")),
    dawn_in_s = math.ceil((1 - state.time) * TUNING.TOTAL_DAY_TIME),
    weather = state.israining and "rain" or state.issnowing and "snow" or "clear",
    season = state.season,
    warning = hounds and hounds:GetWarning() and "hound" or "none",
  }
  for _, feature in pairs(BUILT_BY_WORD) do
    row[feature] = 0
  end
  for _, thing in ipairs(around.find(camp, around.SEARCHED, { "structure", "trap" })) do
    local feature = BUILT_BY_WORD[names.of(thing) or ""]
    if feature then
      row[feature] = row[feature] + 1
    end
  end
  return row
end

local function add_body(row, player)
  local parts, counts, held = player.components, pack.count(player), pack.held(player)
  row.health = around.is_alive(player) and percent(parts.health) or 0
  row.fullness, row.sanity = percent(parts.hunger), percent(parts.sanity)
  row.temperature = rounded(parts.temperature:GetCurrent(), 1)
  for _, word in ipairs({ "wood", "stone", "grass", "food", "raw_food" }) do
    row[word] = counts[word] or 0
  end
  for _, tool in ipairs({ "axe", "pickaxe", "spear", "torch" }) do
    row["has_" .. tool] = counts[tool] ~= nil
  end
  row.holding = held and held.prefab or "none"
  row.wears_armor = false
  for _, slot in ipairs({ EQUIPSLOTS.HEAD, EQUIPSLOTS.BODY }) do
    local worn = parts.inventory:GetEquippedItem(slot)
    row.wears_armor = row.wears_armor or worn ~= nil and worn.components.armor ~= nil
  end
  row.in_dark = row.phase == "night" and around.is_alive(player) and not player:IsInLight()
end

local function add_doings(row, player, camp)
  local notes, now, place = journal.notes_of(player), GetTime(), player:GetPosition()
  local under_way = player:GetBufferedAction()
  local action = now - notes.acted_at <= ACTION_LASTS_S and notes.action or under_way and under_way.action
  row.moving = notes.place ~= nil and around.paces_to(player, notes.place) >= LEAST_STEP
  row.activity = not around.is_alive(player) and "fallen"
    or player.sg:HasStateTag("sleeping") and "resting"
    or row.moving and "walking"
    or action and ACTIVITIES[action.id]
    or "idle"
  notes.place, notes.active_at = place, (row.activity ~= "idle" or action) and now or notes.active_at
  row.still_s, row.fighting = math.floor(now - notes.active_at), now - notes.fought_at <= FIGHT_LASTS_S
  row.x, row.y = rounded((place.x - camp.x) / around.PACE, 10), rounded((place.z - camp.z) / around.PACE, 10)
  row.camp_distance = rounded(math.min(around.FAR, around.paces_to(player, camp)), 10)
  for feature, value in pairs(notes.recent) do
    row[feature] = value
  end
end

local function add_monsters(row, player)
  local monsters = around.monsters(player)
  row.monster_distance = rounded(around.paces(player, monsters[1]), 10)
  row.monsters_near, row.targeted = 0, false
  for _, monster in ipairs(monsters) do
    if around.paces(player, monster) <= around.NEAR then
      row.monsters_near, row.targeted = row.monsters_near + 1, row.targeted or around.prey_of(monster) == player
    end
  end
  row.monster = row.monsters_near > 0 and monsters[1].prefab or "none"
end

local function add_things(row, player)
  row.rabbits_near, row.nests_near, row.structures_near = 0, 0, 0
  for _, feature in pairs(NEAR_BY_WORD) do
    row[feature] = 0
  end
  for _, thing in ipairs(around.find(player:GetPosition(), around.NEAR)) do
    local yield = around.yield_of(thing, player)
    local feature = thing:HasTag("spiderden") and "nests_near"
      or (thing:HasTag("structure") or thing:HasTag("campfire")) and "structures_near"
      or names.of(thing) == "rabbit" and "rabbits_near"
      or yield and NEAR_BY_WORD[yield.word]
    if feature then
      row[feature] = row[feature] + 1
    end
  end
  local fire, pit = around.fires(player)
  row.fire_distance, row.pit_distance = rounded(around.paces(player, fire), 10), rounded(around.paces(player, pit), 10)
  row.fire_fuel = fire and percent(fire.components.fueled) or 0
end

---@param player Entity
---@param world Row
---@param camp Point
---@return Row
function sample.of_player(player, world, camp)
  local row = {}
  for feature, value in pairs(world) do
    row[feature] = value
  end
  add_body(row, player)
  add_doings(row, player, camp)
  add_monsters(row, player)
  add_things(row, player)
  return row
end

---@param row Row
---@param partner Row?
---@param paces number
function sample.add_partner(row, partner, paces)
  row.has_partner, row.partner_distance = partner ~= nil, rounded(paces, 10)
  for feature, without in pairs(OF_PARTNER) do
    row["partner_" .. feature] = (partner or { [feature] = without })[feature]
  end
end

return sample
