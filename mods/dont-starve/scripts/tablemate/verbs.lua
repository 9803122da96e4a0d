-- How each of the agent's errands comes down to the game's own actions.
local around = require("tablemate/around")
local names = require("tablemate/names")
local pack = require("tablemate/pack")

local SIGHT = 22
local BESIDE = 2.2
--- A low fire lights little more than this.
local AT_A_FIRE = 1.1
local SLACK = 0.6
local REACH_OF_FIGHT = 12
local CLEAR_OF_NESTS = 7
--- How much further it walks for each item less that it has of a kind, so that it has both logs and twigs.
local PACES_AN_ITEM = 2

--- A verb is asked again whenever the character is free. It gives the next action, or how the errand ended.
---@class Task
---@field me Entity
---@field object string
---@field partner Entity?
---@field camp Point
---@field succeeded table<table, boolean> the kinds of action that have, so far
---@field memo table

---@type table<string, fun(task: Task): table|boolean|nil>
local verbs = {}

local function act(task, action, target, item)
  return BufferedAction(task.me, target, action, item)
end

local function walk(task, point)
  return point and BufferedAction(task.me, nil, ACTIONS.WALKTO, nil, point)
end

local function approach(task, target, paces)
  return target
    and (
      around.paces(task.me, target) <= paces + SLACK
      or BufferedAction(task.me, target, ACTIONS.WALKTO, nil, nil, nil, paces * around.PACE)
    )
end

local function holds(me, word)
  return pack.held(me) ~= nil and names.of(pack.held(me) or {}) == word
end

--- At night a torch stays in the hand.
local function has_a_free_hand(me)
  return TheWorld.state.phase ~= "night" or not holds(me, "torch")
end

local function is_safe(thing, nests)
  for _, nest in ipairs(nests) do
    if around.paces(thing, nest) < CLEAR_OF_NESTS then
      return false
    end
  end
  return true
end

--- The next action at the best source that is wanted. It leaves its partner what they are going for.
local function harvest(task, is_wanted)
  local me, here = task.me, task.me:GetPosition()
  -- The game keeps a person from working in the dark by their controls alone.
  if not me:IsInLight() then
    return false
  end
  local tools, stock = pack.count(me)
  local nests = around.find(here, SIGHT + CLEAR_OF_NESTS, { "spiderden" })
  local theirs = task.partner and task.partner:GetBufferedAction()
  local best, how, least = nil, nil, math.huge
  for _, thing in ipairs(around.find(here, SIGHT)) do
    local yield = around.yield_of(thing, me)
    local is_in_reach = yield and (not yield.tool or tools[yield.tool] and has_a_free_hand(me))
    if yield and is_in_reach and is_wanted(yield) and pack.has_room(me, yield.gives) then
      local cost = around.paces(me, thing) + PACES_AN_ITEM * (stock[yield.gives] or 0)
      -- What lies loose, as under a felled tree, comes before more work.
      cost = cost + (yield.tool and thing ~= task.memo.source and BESIDE or 0)
      if cost < least and is_safe(thing, nests) and not (theirs and theirs.target == thing) then
        best, how, least = thing, yield, cost
      end
    end
  end
  task.memo.source = best
  if how and how.tool and not holds(me, how.tool) then
    return act(task, ACTIONS.EQUIP, nil, pack.best(me, how.tool))
  end
  -- A tool wears only if the action names it.
  return how and act(task, how.action, best, how.tool and pack.held(me) or nil)
end

function verbs.gather(task)
  return task.succeeded[ACTIONS.PICK]
    or task.succeeded[ACTIONS.PICKUP]
    or harvest(task, function(yield)
      return yield.word == task.object
    end)
end

local function recipe_for(task)
  for _, prefab in ipairs(names.prefabs_for(task.object)) do
    local recipe = GetValidRecipe(prefab)
    if recipe and task.me.components.builder:KnowsRecipe(recipe) then
      return recipe
    end
  end
end

--- It fetches what it lacks. A trap is made in the hand, and then put down.
function verbs.craft(task)
  local me, recipe = task.me, recipe_for(task)
  if task.succeeded[ACTIONS.BUILD] or not recipe then
    local trap = recipe and task.object == "trap" and not task.succeeded[ACTIONS.DROP] and pack.best(me, "trap")
    return trap and BufferedAction(me, nil, ACTIONS.DROP, trap, me:GetPosition()) or recipe ~= nil
  end
  local _, stock = pack.count(me)
  task.memo.site = task.memo.site or me:GetPosition()
  for _, ingredient in ipairs(recipe.ingredients) do
    if (stock[ingredient.type] or 0) < ingredient.amount then
      return harvest(task, function(yield)
        return yield.gives == ingredient.type
      end)
    end
  end
  local spot = me:GetPosition()
  if recipe.placer then
    spot = around.ground(task.memo.site, 0, BESIDE, function(point)
      return TheWorld.Map:CanDeployRecipeAtPoint(point, recipe, 0)
    end)
  end
  return spot and BufferedAction(me, nil, ACTIONS.BUILD, nil, spot, recipe.name, recipe.build_distance)
end

function verbs.equip(task)
  local held = pack.held(task.me)
  if task.object == "none" then
    return not held or act(task, ACTIONS.UNEQUIP, nil, held)
  end
  local item = pack.best(task.me, task.object)
  return holds(task.me, task.object) or item and act(task, ACTIONS.EQUIP, nil, item)
end

local function hand_over(task, item)
  return task.succeeded[ACTIONS.GIVETOPLAYER]
    or item and task.partner and act(task, ACTIONS.GIVETOPLAYER, task.partner, item)
end

function verbs.give(task)
  return hand_over(task, pack.best(task.me, task.object))
end

--- A ghost is helped up with a heart.
function verbs.help(task)
  local heart = pack.best(task.me, nil, function(item)
    return item:HasTag("reviver") and 1 or nil
  end)
  return hand_over(task, heart)
end

function verbs.go(task)
  local me = task.me
  if task.object == "camp" then
    local is_there = task.succeeded[ACTIONS.WALKTO] or around.paces_to(me, task.camp) <= BESIDE + SLACK
    return is_there or walk(task, around.ground(task.camp, math.random() * 2 * math.pi, BESIDE))
  elseif task.object == "partner" then
    return approach(task, task.partner, BESIDE)
  elseif task.object == "fire" then
    return approach(task, around.fires(me), AT_A_FIRE)
  end
  local function is_it(thing)
    return names.of(thing) == task.object
  end
  return approach(task, around.find(me:GetPosition(), around.SEARCHED, { "structure" }, is_it)[1], BESIDE)
end

function verbs.eat(task)
  local food = pack.best(task.me, "food", function(item)
    return item.components.edible:GetHunger(task.me)
  end)
  return task.succeeded[ACTIONS.EAT] or food and act(task, ACTIONS.EAT, nil, food)
end

function verbs.cook(task)
  local fire = around.fires(task.me)
  local raw = pack.best(task.me, "food", function(item)
    return item.components.cookable and 1 or nil
  end)
  if raw and fire and fire.components.cooker then
    return act(task, ACTIONS.COOK, fire, raw)
  end
  return task.succeeded[ACTIONS.COOK]
end

function verbs.stoke(task)
  local burning, pit = around.fires(task.me)
  local fire = around.paces(task.me, burning) <= around.NEAR and burning or pit or burning
  local fuel = pack.best(task.me, "wood", function(item)
    return item.components.fuel and item.components.fuel.fuelvalue
  end)
  return task.succeeded[ACTIONS.ADDFUEL] or fire and fuel and act(task, ACTIONS.ADDFUEL, fire, fuel)
end

--- With no monster in reach it goes for a rabbit, which mostly gets away.
function verbs.attack(task)
  local me, monster = task.me, around.monsters(task.me)[1]
  task.memo.foe = task.memo.foe
    or around.paces(me, monster) <= REACH_OF_FIGHT and monster
    or around.find(me:GetPosition(), around.NEAR, { "rabbit" })[1]
  local foe = task.memo.foe
  if foe and not around.is_alive(foe) then
    return true
  elseif around.paces(me, foe) > REACH_OF_FIGHT then
    return false
  end
  local weapon = pack.best(me, "spear") or pack.best(me, "axe") or pack.best(me, "pickaxe")
  if weapon and weapon ~= pack.held(me) and has_a_free_hand(me) then
    return act(task, ACTIONS.EQUIP, nil, weapon)
  end
  return act(task, ACTIONS.ATTACK, foe)
end

function verbs.flee(task)
  local foe = around.monsters(task.me)[1]
  if around.paces(task.me, foe) > REACH_OF_FIGHT then
    return true
  end
  local here, there = task.me:GetPosition(), foe:GetPosition()
  -- The game's angles turn from x towards -z.
  return walk(task, around.ground(here, math.atan2(there.z - here.z, here.x - there.x), around.NEAR))
end

function verbs.wander(task)
  return task.succeeded[ACTIONS.WALKTO]
    or walk(task, around.ground(task.me:GetPosition(), math.random() * 2 * math.pi, 9 + 6 * math.random()))
end

return verbs
