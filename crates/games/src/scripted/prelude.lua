-- Everything that a script can reach. A script's instructions are counted, but those of Lua's own
-- library are not, so each function here that can do much work says how much with `spend`.
local script, spend, draw, current_line, portable_math = ...

local error, newproxy, next, select, setmetatable, tonumber, tostring, type, unpack =
  error, newproxy, next, select, setmetatable, tonumber, tostring, type, unpack
local floor, concat, sort, find, gsub = math.floor, table.concat, table.sort, string.find, string.gsub

local MAX_PATTERN, MAX_MATCH_STEPS, MAX_REPEATED = 100, 1e6, 10000

local function expect(value, kind, user)
  if type(value) ~= kind then
    error("`" .. user .. "` needs a " .. kind .. ", but was given " .. (value == nil and "nil" or "a " .. type(value)))
  end
end

-- A userdata, because no function can write into one.
local function frozen(name, members)
  local proxy = newproxy(true)
  local meta = getmetatable(proxy)
  meta.__index = setmetatable(members, {
    __index = function(_, key)
      error("`" .. name .. "." .. (type(key) == "string" and key or "?") .. "` is not available in a game")
    end,
  })
  meta.__newindex = function() error("`" .. name .. "` cannot be changed") end
  return proxy
end

local function some_of(library, names)
  local members = {}
  for name in names:gmatch("%S+") do members[name] = library[name] end
  return members
end

local function sorted_keys(t)
  local numbers, texts = {}, {}
  for key in next, t do
    local keys = type(key) == "number" and numbers or type(key) == "string" and texts
    if not keys then error("only numbers and text can be the keys of a table that is looped over") end
    keys[#keys + 1] = key
  end
  sort(numbers)
  sort(texts)
  for i = 1, #texts do numbers[#numbers + 1] = texts[i] end
  return numbers
end

local library = some_of(_G, "assert ipairs select tonumber type")

function library.pairs(t)
  expect(t, "table", "pairs")
  local keys, i = sorted_keys(t), 0
  return function()
    repeat i = i + 1 until keys[i] == nil or t[keys[i]] ~= nil
    if keys[i] ~= nil then return keys[i], t[keys[i]] end
  end
end

function library.next(t, previous)
  expect(t, "table", "next")
  for _, key in ipairs(sorted_keys(t)) do
    local same_kind = type(key) == type(previous)
    if previous == nil or (same_kind and key > previous) or (not same_kind and type(key) == "string") then
      return key, t[key]
    end
  end
  return nil
end

function library.tostring(value)
  local kind = type(value)
  return (kind == "table" or kind == "function" or kind == "userdata") and kind or tostring(value)
end

function library.error(message) error(library.tostring(message), 0) end

function library.unpack(list, first, last)
  expect(list, "table", "unpack")
  first, last = first or 1, last or #list
  if last - first > 16 then spend(last - first) end
  return unpack(list, first, last)
end

function library.shuffle(list)
  expect(list, "table", "shuffle")
  for i = #list, 2, -1 do
    local j = 1 + floor(draw() * i)
    list[i], list[j] = list[j], list[i]
  end
  return list
end

local numbers = some_of(math, "abs ceil floor fmod huge max min modf pi sqrt")
for name, portable in next, portable_math do numbers[name] = portable end

function numbers.random(low, high)
  if low == nil then return draw() end
  if high == nil then low, high = 1, low end
  expect(low, "number", "math.random")
  expect(high, "number", "math.random")
  low, high = floor(low), floor(high)
  if high < low then error("`math.random` has no number from " .. low .. " to " .. high .. " to choose") end
  return low + floor(draw() * (high - low + 1))
end

local lists = {}

function lists.insert(list, ...)
  expect(list, "table", "table.insert")
  local position, value = ...
  if select("#", ...) < 2 then position, value = #list + 1, position end
  expect(position, "number", "table.insert")
  for i = #list, position, -1 do list[i + 1] = list[i] end
  list[position] = value
end

function lists.remove(list, position)
  expect(list, "table", "table.remove")
  local length = #list
  position = position or length
  expect(position, "number", "table.remove")
  if position < 1 or position > length then return nil end
  local removed = list[position]
  for i = position, length do list[i] = list[i + 1] end
  return removed
end

function lists.sort(list, before)
  expect(list, "table", "table.sort")
  spend(#list * 20)
  sort(list, before)
end

function lists.concat(list, ...)
  expect(list, "table", "table.concat")
  spend(#list * 10)
  return (concat(list, ...))
end

local texts = some_of(string, "char len sub")

for name, plain in next, some_of(string, "byte format lower reverse upper") do
  texts[name] = function(text, ...)
    if type(text) == "string" and #text > 64 then spend(#text) end
    return plain(text, ...)
  end
end

local rep = string.rep
function texts.rep(text, times)
  expect(text, "string", "string.rep")
  expect(times, "number", "string.rep")
  if not (times <= MAX_REPEATED and #text * times <= MAX_REPEATED) then
    error("`string.rep` can make at most " .. MAX_REPEATED .. " characters")
  end
  if times < 1 then return "" end
  spend(times)
  return rep(text, times)
end

-- Matching cannot be interrupted, so its worst case is worked out first: the number of ways to
-- share the text among the start and the pattern's repeats.
for name, matcher in next, some_of(string, "find gmatch gsub match") do
  texts[name] = function(text, pattern, third, fourth)
    if type(text) == "number" then text = tostring(text) end
    expect(text, "string", "string." .. name)
    expect(pattern, "string", "string." .. name)
    if #pattern > MAX_PATTERN then error("a pattern can have at most " .. MAX_PATTERN .. " characters") end
    -- Each nested call would hold a large buffer on the program's own stack.
    if type(third) == "function" then error("`string.gsub` takes text or a table as the replacement") end
    local repeats = name == "find" and fourth and 0 or select(2, gsub(pattern, "[*+?-]", ""))
    if find(pattern, "%%[b1-9]") then repeats = repeats + 1 end
    local steps = 1
    for i = 1, repeats + 1 do steps = steps * (#text + i) / i end
    if steps > MAX_MATCH_STEPS then error("this pattern has too many of * + - ? for so long a text") end
    spend(steps / 10 + (type(third) == "string" and #third * #text or 0))
    return matcher(text, pattern, third, fourth)
  end
end

library.math, library.table, library.string = frozen("math", numbers), frozen("table", lists), frozen("string", texts)
getmetatable("").__index = texts

local WITHHELD = " _G collectgarbage coroutine debug dofile getfenv getmetatable io load loadfile loadstring module"
  .. " newproxy os package pcall print rawequal rawget rawset require setfenv setmetatable xpcall "
setmetatable(library, {
  __index = function(_, name)
    local withheld = find(WITHHELD, " " .. name .. " ", 1, true)
    error("`" .. name .. (withheld and "` is not available in a game" or "` is not defined"))
  end,
})

local function refuse_global(_, name)
  error("`" .. name .. "` cannot be set here: write `local " .. name .. "`, or keep it in the state")
end

local scope, inherits = {}, { __index = library }
setfenv(script, setmetatable({}, scope))

-- Runs the file from the top, so that nothing is left of any earlier call, and returns its globals.
-- `lines`, if given, receives the line on which each was set.
return function(lines)
  local globals = setmetatable({}, inherits)
  scope.__index = globals
  scope.__newindex = not lines and globals or function(_, name, value)
    globals[name], lines[name] = value, current_line()
  end
  script()
  scope.__newindex = refuse_global
  return globals
end
