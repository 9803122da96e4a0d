-- The double has only the names that are declared through here, and any other is an error. Each declaration
-- also says what the game's own scripts must contain, which a test can look up in a copy of them.
local api = { claims = {}, methods = {} }

--- Some line of that file, or without one of any, has all these pieces.
function api.claim(file, ...)
  table.insert(api.claims, { file = file, pieces = { ... } })
end

local function set_of(words)
  local set = {}
  for word in (words or ""):gmatch("%S+") do
    set[word] = true
  end
  return set
end

--- Gives a constructor. Names that begin with _ are the double's own.
local function strict(title, methods, fields)
  local function check(key)
    if not fields[key] and tostring(key):sub(1, 1) ~= "_" then
      error(title .. " has no `" .. tostring(key) .. "`", 3)
    end
  end
  local meta = {
    __index = function(_, key)
      return methods[key] or check(key)
    end,
    __newindex = function(object, key, value)
      local _ = methods[key] or check(key)
      rawset(object, key, value)
    end,
  }
  for name in pairs(methods) do
    api.methods[name] = true
  end
  return function(values)
    local object = setmetatable({}, meta)
    for key, value in pairs(values or {}) do
      object[key] = value
    end
    return object
  end
end

--- A class that a script defines. `set_elsewhere` are fields that other scripts give it.
function api.class(file, fields, methods, set_elsewhere)
  for name in pairs(methods) do
    api.claim(file, "function ", ":" .. name .. "(")
  end
  for name in pairs(set_of(fields)) do
    api.claim(file, "." .. name)
  end
  for name in pairs(set_of(set_elsewhere)) do
    api.claim(nil, "." .. name)
  end
  return strict(file, methods, set_of(fields .. " " .. (set_elsewhere or "")))
end

--- An object of the engine, which the scripts only use.
function api.native(title, methods)
  for name in pairs(methods) do
    api.claim(nil, title .. ":" .. name .. "(")
  end
  return strict(title, methods, {})
end

function api.record(title, file, prefix, values)
  local fields = {}
  for name in pairs(values) do
    api.claim(file, prefix .. name)
    fields[name] = true
  end
  return strict(title, {}, fields)(values)
end

function api.global(name, file, definition, value)
  api.claim(file, definition or name)
  rawset(_G, name, value)
  return value
end

--- Gives a function that refuses any other word.
function api.words(title, words, ...)
  local known = set_of(words)
  for word in pairs(known) do
    api.claim(nil, '"' .. word .. '"', ...)
  end
  return function(word)
    return known[word] and word or error("the game has no " .. title .. " `" .. tostring(word) .. "`", 3)
  end
end

--- Gives a constructor of each event's data.
function api.events(fields_by_event)
  local makers = {}
  for event, fields in pairs(fields_by_event) do
    api.claim(nil, 'Event("' .. event .. '"')
    for field in pairs(set_of(fields)) do
      api.claim(nil, 'PushEvent("' .. event .. '"', field .. " =")
    end
    makers[event] = strict("the event " .. event, {}, set_of(fields))
  end
  return makers
end

function api.optional(title, names)
  return strict(title, {}, names)
end

return api
