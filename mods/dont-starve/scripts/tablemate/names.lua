-- The study's words for the game's things, by the table that the server sends.
local names = {}

---@alias Entity table

---@type table<string, string>
local words = {}

---@param sent table<string, string>?
function names.learn(sent)
  words = sent or {}
end

---@param thing Entity
---@return string?
function names.of(thing)
  return words[thing.prefab]
end

--- The game has hundreds of dishes, so food is whatever fills this player and does not hurt them.
---@param item Entity
---@param player Entity
---@return string?
function names.of_item(item, player)
  local edible = item.components.edible
  -- A gift that has been merged into a stack is gone, and so are the tags that tell who can eat it.
  local is_food = edible
    and (not item:IsValid() or player.components.eater:CanEat(item))
    and edible:GetHunger(player) > 0
    and edible:GetHealth(player) >= 0
  return words[item.prefab] or is_food and "food" or nil
end

---@param word string
---@return string[] in the order of the alphabet
function names.prefabs_for(word)
  local prefabs = {}
  for prefab, own in pairs(words) do
    if own == word then
      table.insert(prefabs, prefab)
    end
  end
  table.sort(prefabs)
  return prefabs
end

return names
