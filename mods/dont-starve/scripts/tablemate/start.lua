-- Hooks the mod into a running world, and pairs it with a session when a player types a code.
local Cast = require("tablemate/cast")
local guard = require("tablemate/guard")
local Link = require("tablemate/link")
local notices = require("tablemate/notices")
local Session = require("tablemate/session")
local wire = require("tablemate/wire")

local FRAME_S = 0.5
local WORK_S = 0.1
local POLL_S = 0.25
local CODE_DIGITS = 10

---@type Session?
local current = nil

---@return Session?
local function live()
  return current and not current.is_closed and current or nil
end

--- In a group, one more digit tells its people apart.
---@param message string
---@return string? code
---@return string? name of the player in the study
local function code_in(message)
  local digits = message:gsub("–", ""):gsub("[-%s%./]", "")
  if digits:find("^%d+$") and (#digits == CODE_DIGITS or #digits == CODE_DIGITS + 1) then
    local number = digits:sub(CODE_DIGITS + 1)
    return digits:sub(1, CODE_DIGITS), "participant" .. (number == "1" and "" or number)
  end
end

--- A code that the server does not know changes nothing, so a slip cannot break a running session.
local function pair(config, code, name, userid)
  Link.new(config.port, code):probe(function(status, reply)
    local session = live()
    if not (reply.setup and table.contains(reply.setup.players, name)) then
      local is_unknown = status == 200 or status == 404
      return notices.tell(is_unknown and "unknown" or "unreachable", session and session.language)
    end
    if session and session.pairing.code ~= code then
      session:close()
    end
    current = live() or Session.open(config, { code = code, people = {}, world = TheWorld.meta.session_identifier })
    current:seat(name, userid)
    notices.tell("paired", reply.setup.language)
  end)
end

local function listen_to_chat(config)
  local hear = guard.wrap(function(userid, message, is_emote)
    -- Each shard of a world with caves gets everyone's chat.
    local player = type(message) == "string" and not is_emote and Cast.player_with(userid)
    if not player then
      return
    end
    local code, name = code_in(message)
    local session = live()
    if code then
      pair(config, code, name, userid)
    elseif session and session.round then
      session.round:overhear(player, message)
    end
  end)
  local say = Networking_Say
  Networking_Say = function(guid, userid, name, prefab, message, colour, whisper, is_emote, ...)
    hear(userid, message, is_emote)
    return say(guid, userid, name, prefab, message, colour, whisper, is_emote, ...)
  end
end

local function resume(config)
  local go_on = guard.wrap(function(was_found, text)
    local pairing = was_found and wire.decode(text)
    if pairing and pairing.world == TheWorld.meta.session_identifier and not current then
      current = Session.open(config, pairing)
    end
  end)
  TheSim:GetPersistentString(Session.FILE, go_on)
end

---@param work fun(session: Session)
---@return function
local function with_session(work)
  return guard.wrap(function()
    local session = live()
    if session then
      work(session)
    end
  end)
end

---@param given { port: unknown, confederate: unknown } as modoverrides.lua may have them
return function(given)
  local config = { port = tonumber(given.port) or 8400, confederate = tostring(given.confederate or "") }
  local function work(session)
    return session.round and session.round:work()
  end
  listen_to_chat(config)
  resume(config)
  TheWorld:DoPeriodicTask(FRAME_S, with_session(Session.sample))
  TheWorld:DoPeriodicTask(WORK_S, with_session(work))
  TheWorld:DoStaticPeriodicTask(POLL_S, with_session(Session.poll))
  print("[Tablemate] Ready. A code typed in the chat is sent to port " .. config.port .. ".")
end
