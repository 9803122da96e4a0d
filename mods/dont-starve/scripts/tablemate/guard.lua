-- An error in a mod stops the whole game, so everything that the game calls goes through here.
local guard = {}

local MOST_PRINTED = 50

local printed, count = {}, 0
---@type string?
local untold = nil

--- For the game's log and the researcher's console.
---@param text string
function guard.complain(text)
  untold = text
  if not printed[text] and count < MOST_PRINTED then
    printed[text], count = true, count + 1
    print("[Tablemate] " .. text)
  end
end

---@return string?
function guard.take_complaint()
  local text = untold
  untold = nil
  return text
end

---@param work function
---@return function
function guard.wrap(work)
  return function(...)
    local worked, cause = pcall(work, ...)
    if not worked then
      guard.complain("The mod failed: " .. tostring(cause))
    end
  end
end

return guard
