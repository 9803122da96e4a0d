-- This file runs in a mod's small environment. What it requires runs among the game's own globals.
local guard = require("tablemate/guard")

AddSimPostInit(guard.wrap(function()
  if GLOBAL.TheWorld.ismastersim then
    require("tablemate/start")({ port = GetModConfigData("port"), confederate = GetModConfigData("confederate") })
  end
end))
