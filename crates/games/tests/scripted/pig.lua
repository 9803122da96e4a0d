-- Roll as often as you dare: a 1 loses the turn's points, and holding banks them.
name = "Pig"
local GOAL = 30

function setup() return { banked = { 0, 0 }, pot = 0, rolls = {}, player = 1 } end

function turn(state) return state.player end

function moves(state) return state.pot > 0 and { "roll", "hold" } or { "roll" } end

function play(state, move)
  if move == "roll" then
    if state.pot == 0 then state.rolls = {} end
    local die = math.random(6)
    table.insert(state.rolls, die)
    if #state.rolls > 8 then table.remove(state.rolls, 1) end
    state.pot = die == 1 and 0 or state.pot + die
  else
    state.banked[state.player], state.pot = state.banked[state.player] + state.pot, 0
  end
  if state.pot == 0 then state.player = 3 - state.player end
end

function outcome(state)
  for player, points in ipairs(state.banked) do
    if points >= GOAL then return player end
  end
end

function evaluate(state)
  return 10 * (state.banked[1] - state.banked[2]) + 9 * (state.player == 1 and state.pot or -state.pot)
end

tags = { bust = "personal significant", six = "personal" }

function facts(before, move, after)
  local die = move == "roll" and after.rolls[#after.rolls]
  return { bust = die == 1, six = die == 6 }
end

function view(state, player)
  local dice = {}
  for i, die in ipairs(state.rolls) do dice[i] = { shape = "die", text = die, color = die == 1 and "red" } end
  return {
    { text = "You " .. state.banked[player] .. ", opponent " .. state.banked[3 - player], large = true },
    { text = "The first to bank " .. GOAL .. " points wins." },
    { pieces = dice, label = "Rolls" },
    { text = state.pot .. " points are at stake." },
    { buttons = { { text = "Roll", move = "roll" }, { text = "Hold", move = "hold" } } },
  }
end
