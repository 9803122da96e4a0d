std = "lua51"
max_line_length = 130

local GAME = {
  "ACTIONS", "AllPlayers", "BufferedAction", "DST_CHARACTERLIST", "EQUIPSLOTS", "FindWalkableOffset", "GetTime",
  "GetTimeRealSeconds", "GetValidRecipe", "json", "SpawnPrefab", "table.contains", "TheNet", "TheSim", "TheWorld",
  "TUNING", "Vector3",
}

files["mods/*/scripts"] = { read_globals = GAME, globals = { "Networking_Say" } }
-- A mod's first file has little of Lua's own, and its description nothing.
files["mods/*/modmain.lua"] = { std = "none", read_globals = { "AddSimPostInit", "GetModConfigData", "GLOBAL", "require" } }
files["mods/*/modinfo.lua"] = { std = "none", allow_defined_top = true, ignore = { "131" } }
files["crates/tablemate/tests"] = { read_globals = GAME, globals = { "host", "Networking_Say" } }
files["mods/game.d.lua"] = { globals = { "table.contains" } }
