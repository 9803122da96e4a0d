-- Listens to what players do and suffer between two frames.
local around = require("tablemate/around")
local guard = require("tablemate/guard")
local names = require("tablemate/names")

local journal = {}

local MOST_EVENTS = 50
--- Hunger and cold hurt many times a second.
local SLOW_HARM_S = 5
local SLOW_HARMS = { hunger = true, cold = true, hot = true }
local MATERIALS = { wood = true, stone = true, grass = true, food = true, flower = true }

---@class Notes
---@field recent table<string, string|boolean> the momentary features
---@field fought_at number
---@field harmed_at number
---@field active_at number
---@field action table? the latest
---@field acted_at number
---@field place Point?

---@alias Happening { kind: string, player: Entity?, what: string?, to: Entity? }

---@type table<Entity, Notes>
local notes = setmetatable({}, { __mode = "k" })
---@type Happening[]
local events = {}

---@param kind string
---@param player Entity?
---@param what string?
---@param to Entity?
function journal.log(kind, player, what, to)
  if #events < MOST_EVENTS then
    table.insert(events, { kind = kind, player = player, what = what, to = to })
  end
end

local function gather(player, own, thing)
  local word = names.of_item(thing, player)
  if MATERIALS[word or ""] then
    own.recent.gathered = word
  end
  journal.log("gathered", player, thing.prefab)
end

local function craft(player, own, data)
  own.recent.crafted = data.item.prefab
  journal.log("crafted", player, data.item.prefab)
end

local function receive(player, own, giver, item)
  if giver and giver ~= player and notes[giver] then
    own.recent.received = names.of_item(item, player) or item.prefab
    notes[giver].recent.gave = own.recent.received
    journal.log("gave", giver, item.prefab, player)
  end
end

--- By the game's names for its events.
---@type table<string, fun(player: Entity, own: Notes, data: table)>
local LISTENERS = {
  builditem = craft,
  buildstructure = craft,
  picksomething = function(player, own, data)
    gather(player, own, data.object)
  end,
  onpickupitem = function(player, own, data)
    gather(player, own, data.item)
  end,
  trade = function(player, own, data)
    receive(player, own, data.giver, data.item)
  end,
  oneat = function(player, own, data)
    own.recent.ate = data.food.components.cookable and "raw" or "cooked"
    receive(player, own, data.feeder, data.food)
    journal.log("ate", player, data.food.prefab)
  end,
  toolbroke = function(player, own, data)
    own.recent.broke = data.tool.prefab
    journal.log("broke", player, data.tool.prefab)
  end,
  -- It comes before the action, which may yet fail.
  performaction = function(player, own, data)
    local act = data.action
    if not act or act.action == ACTIONS.WALKTO then
      return
    end
    own.action, own.acted_at = act.action, GetTime()
    local is_stoking = act.action == ACTIONS.ADDFUEL and act.target and act.target:HasTag("campfire")
    local deed = is_stoking and "stoked" or act.action == ACTIONS.COOK and "cooked"
    local what = act.invobject and act.invobject.prefab
    if deed then
      act:AddSuccessAction(guard.wrap(function()
        own.recent[deed] = true
        journal.log(deed, player, what)
      end))
    end
  end,
  onattackother = function(player, own, data)
    if data.target then
      own.fought_at = around.is_monster(data.target) and GetTime() or own.fought_at
      journal.log("attacked", player, data.target.prefab, data.target)
    end
  end,
  attacked = function(player, own, data)
    own.recent.hurt_by = data.attacker and data.attacker.prefab or data.stimuli or "other"
    own.fought_at = data.attacker and GetTime() or own.fought_at
    journal.log("hurt", player, tostring(own.recent.hurt_by))
  end,
  healthdelta = function(player, own, data)
    if SLOW_HARMS[data.cause or ""] and GetTime() - own.harmed_at >= SLOW_HARM_S then
      own.recent.hurt_by, own.harmed_at = data.cause, GetTime()
      journal.log("hurt", player, data.cause)
    end
  end,
  killed = function(player, own, data)
    local victim = data.victim
    if around.is_monster(victim) or names.of(victim) == "rabbit" then
      own.recent.killed = victim.prefab
    end
    local prey = around.prey_of(victim)
    if prey and prey ~= player and notes[prey] then
      notes[prey].recent.defended = true
    end
    journal.log("killed", player, victim.prefab)
  end,
  death = function(player, _, data)
    journal.log("fell", player, data and data.cause)
  end,
  respawnfromghost = function(player, own, data)
    local helper = data and data.user
    if helper then
      own.recent.helped_up = true
      journal.log("helped", helper, "up", player)
    end
    journal.log("rose", player, helper and "helped" or nil)
  end,
}

--- Begins to listen to a player whom it meets for the first time.
---@param player Entity
---@return Notes
function journal.notes_of(player)
  if not notes[player] then
    local long_ago = -math.huge
    local own = { recent = {}, fought_at = long_ago, harmed_at = long_ago, acted_at = long_ago, active_at = GetTime() }
    notes[player] = own
    for event, listener in pairs(LISTENERS) do
      local heed = guard.wrap(listener)
      player:ListenForEvent(event, function(_, data)
        heed(player, own, data)
      end)
    end
  end
  return notes[player]
end

--- Gives the events, and begins the next frame's.
---@return Happening[]
function journal.turn_page()
  local past = events
  events = {}
  for _, own in pairs(notes) do
    own.recent = {}
  end
  return past
end

return journal
