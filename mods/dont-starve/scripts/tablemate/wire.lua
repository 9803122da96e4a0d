-- The game's JSON, kept clear of its traps.
local wire = {}

--- The game would write `inf` and `nan` bare, control characters raw, and an empty object as `[]`.
--- What is left out reads as unknown or empty.
---@param value unknown
---@return unknown
local function cleaned(value)
  if type(value) == "number" then
    return value == value and math.abs(value) ~= math.huge and value or nil
  elseif type(value) == "string" then
    -- Not %c, which in some locales takes in bytes of UTF-8.
    return (value:gsub("[%z\1-\31]", " "))
  elseif type(value) ~= "table" then
    return value
  end
  local copy = {}
  for _, item in ipairs(value) do
    copy[#copy + 1] = cleaned(item)
  end
  for key, item in pairs(value) do
    if type(key) == "string" then
      copy[key] = cleaned(item)
    end
  end
  return next(copy) and copy or nil
end

---@param object table
---@return string
function wire.encode(object)
  local sound = cleaned(object)
  return sound and json.encode_compliant(sound) or "{}"
end

--- Adds a member that is JSON already to an object that has others.
---@param object string
---@param name string
---@param value string
---@return string
function wire.with(object, name, value)
  return '{"' .. name .. '":' .. value .. "," .. object:sub(2)
end

---@param text unknown
---@return table?
function wire.decode(text)
  if type(text) == "string" and text:sub(1, 1) == "{" then
    local worked, object = pcall(json.decode, text)
    return worked and type(object) == "table" and object or nil
  end
end

return wire
