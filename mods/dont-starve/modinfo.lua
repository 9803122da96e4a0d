name = "Tablemate"
description = "Joins this world to a Tablemate study. Nothing is sent until a player types the study's code in the chat."
author = "Tablemate"
version = "1.0.0"
api_version = 10

dst_compatible = true
dont_starve_compatible = false
reign_of_giants_compatible = false
-- Only the machine that hosts the world needs it.
all_clients_require_mod = false
client_only_mod = false

configuration_options = {
  {
    name = "port",
    label = "Port",
    hover = "That of tablemate serve, or of tablemate relay, on this machine.",
    options = {
      { description = "8400", data = 8400 },
      { description = "8401", data = 8401 },
      { description = "8402", data = 8402 },
    },
    default = 8400,
  },
  {
    name = "confederate",
    label = "Confederate",
    hover = "Who plays the agent's character, if a person does. modoverrides.lua can name anyone.",
    options = { { description = "The first other player", data = "" } },
    default = "",
  },
}
