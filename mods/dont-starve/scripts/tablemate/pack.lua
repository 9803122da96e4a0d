-- What a player carries, their backpack and their hands included.
local names = require("tablemate/names")

local pack = {}

---@param item Entity
---@return integer
local function size_of(item)
  return item.components.stackable and item.components.stackable:StackSize() or 1
end

---@param player Entity
---@return table<string, integer> by_word with `raw_food` too
---@return table<string, integer> by_prefab
function pack.count(player)
  local by_word, by_prefab = {}, {}
  local function add(counts, key, item)
    counts[key] = (counts[key] or 0) + size_of(item)
  end
  player.components.inventory:ForEachItem(function(item)
    local word = names.of_item(item, player)
    add(by_prefab, item.prefab, item)
    add(by_word, word or "other", item)
    if word == "food" and item.components.cookable then
      add(by_word, "raw_food", item)
    end
  end)
  return by_word, by_prefab
end

--- The item for a word that is worth most, by default the largest stack.
---@param player Entity
---@param word string?
---@param worth (fun(item: Entity): number?)? nothing for one that will not do
---@return Entity?
function pack.best(player, word, worth)
  local best, most = nil, -math.huge
  player.components.inventory:ForEachItem(function(item)
    local value = (not word or names.of_item(item, player) == word) and (worth or size_of)(item)
    if value and value > most then
      best, most = item, value
    end
  end)
  return best
end

--- With a full pack the game still lets a character pick things, and drops them.
---@param player Entity
---@param prefab string
---@return boolean
function pack.has_room(player, prefab)
  local function room_in(item)
    return item.prefab == prefab and item.components.stackable and not item.components.stackable:IsFull() and 1 or nil
  end
  return not player.components.inventory:IsFull() or pack.best(player, nil, room_in) ~= nil
end

---@param player Entity
---@return Entity?
function pack.held(player)
  return player.components.inventory:GetEquippedItem(EQUIPSLOTS.HANDS)
end

return pack
