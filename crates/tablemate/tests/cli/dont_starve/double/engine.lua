-- The engine's globals. `host` is the test, which has the network and the disk.
local api = require("double/api")
local entity = require("double/entity")

local engine = { announced = {}, callbacks = {}, largest_post = 0, requests = 0, is_paused = false }

local function later(ticks, work)
  table.insert(engine.callbacks, { at = entity.static_ticks + ticks, work = work })
end

local function has_any(inst, tags)
  for _, tag in ipairs(tags or {}) do
    if inst:HasTag(tag) then
      return true
    end
  end
  return false
end

local sim = api.native("TheSim", {
  FindEntities = function(_, x, _, z, radius, must, cannot, one_of)
    assert(must == nil)
    local found = {}
    for _, inst in ipairs(entity.all) do
      inst._distance = entity.distance(inst, x, z)
      if inst._distance <= radius and not has_any(inst, cannot) and (not one_of or has_any(inst, one_of)) then
        table.insert(found, inst)
      end
    end
    table.sort(found, function(a, b)
      return a._distance < b._distance
    end)
    return found
  end,
  FindFirstEntityWithTag = function(_, tag)
    for _, inst in ipairs(entity.all) do
      if inst:HasTag(tag) then
        return inst
      end
    end
  end,
  -- `engine.meddle` can change a body, lose a reply, or by giving nothing never answer.
  QueryServer = function(_, url, callback, method, body, headers)
    assert(url:find("^http://127%.0%.0%.1:%d+/"), "the game may only talk to its own machine")
    assert(method == "POST" and type(body) == "string" and headers == nil)
    engine.largest_post, engine.requests = math.max(engine.largest_post, #body), engine.requests + 1
    later(1, function()
      local status, text = (engine.meddle or host.post)(url, body)
      if status then
        later(2, function()
          callback(text, status > 0, status)
        end)
      end
    end)
  end,
  SetPersistentString = function(_, name, text, encodes)
    assert(type(text) == "string" and encodes == false)
    host.write(name, text)
  end,
  GetPersistentString = function(_, name, callback)
    later(1, function()
      callback(host.read(name) ~= nil, host.read(name) or "")
    end)
  end,
})
api.global("TheSim", nil, nil, sim())

local net = api.native("TheNet", {
  Announce = function(_, text)
    table.insert(engine.announced, assert(text))
  end,
  IsServerPaused = function()
    return engine.is_paused
  end,
  SetServerPaused = function(_, is_paused)
    assert(type(is_paused) == "boolean")
    engine.is_paused = is_paused
  end,
})
api.global("TheNet", nil, nil, net())

api.global("GetTime", "mainfunctions.lua", "function GetTime(", function()
  return entity.ticks / 30
end)
api.global("GetTimeRealSeconds", "mainfunctions.lua", "function GetTimeRealSeconds(", function()
  return entity.static_ticks / 30
end)
api.global("AllPlayers", "main.lua", "AllPlayers = {}", {})
api.global("TUNING", "tuning.lua", nil, api.record("TUNING", "tuning.lua", "", { TOTAL_DAY_TIME = 480 }))
local slots = api.record("EQUIPSLOTS", "constants.lua", "", { HANDS = "hands", HEAD = "head", BODY = "body" })
api.global("EQUIPSLOTS", "constants.lua", nil, slots)

local FAN = "function FindWalkableOffset(position, start_angle, radius, attempts, check_los, ignore_walls, customcheckfn"
api.global("FindWalkableOffset", "simutil.lua", FAN, function(from, angle, radius, attempts, _, _, suits)
  for attempt = 0, attempts - 1 do
    local turned = angle + 2 * math.pi * attempt / attempts
    local x, z = radius * math.cos(turned), -radius * math.sin(turned)
    if not suits or suits(Vector3(from.x + x, 0, from.z + z)) then
      return Vector3(x, 0, z)
    end
  end
end)

local CHAT = "function Networking_Say(guid, userid, name, prefab, message, colour, whisper, isemote"
api.global("Networking_Say", "networking.lua", CHAT, function(_, _, _, _, message)
  engine.last_chat = message
end)

api.claim("util.lua", "function table.contains(")
rawset(table, "contains", function(list, wanted)
  for _, item in pairs(list) do
    if item == wanted then
      return true
    end
  end
  return false
end)

function engine.call_back()
  local waiting = engine.callbacks
  engine.callbacks = {}
  for _, callback in ipairs(waiting) do
    if callback.at <= entity.static_ticks then
      callback.work()
    else
      table.insert(engine.callbacks, callback)
    end
  end
end

return engine
