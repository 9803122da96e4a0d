-- Four in a row. Players 1 and 2 drop discs into columns, and the first with four in a line wins.
-- A move is the number of a column. Rows are counted from the bottom.
local COLUMNS, ROWS = 7, 6
local DIRECTIONS = { { 1, 0 }, { 0, 1 }, { 1, 1 }, { 1, -1 } }

function setup()
  local columns = {}
  for column = 1, COLUMNS do columns[column] = {} end
  return { columns = columns, player = 1, discs = 0 }
end

function turn(state)
  return state.player
end

function moves(state)
  local open = {}
  for column = 1, COLUMNS do
    if #state.columns[column] < ROWS then table.insert(open, column) end
  end
  return open
end

-- Would a disc of this player, in this place, be part of four in a line?
local function makes_four(state, column, row, player)
  for _, direction in ipairs(DIRECTIONS) do
    local length = 1
    for way = -1, 1, 2 do
      local c, r = column + way * direction[1], row + way * direction[2]
      while state.columns[c] and state.columns[c][r] == player do
        length, c, r = length + 1, c + way * direction[1], r + way * direction[2]
      end
    end
    if length >= 4 then return true end
  end
  return false
end

function play(state, column)
  table.insert(state.columns[column], state.player)
  if makes_four(state, column, #state.columns[column], state.player) then state.winner = state.player end
  state.discs = state.discs + 1
  state.player = 3 - state.player
end

function outcome(state)
  if state.winner then return state.winner end
  if state.discs == COLUMNS * ROWS then return "draw" end
end

function view(state, player)
  local grid = {}
  for row = ROWS, 1, -1 do
    local cells = {}
    for column, discs in ipairs(state.columns) do
      cells[column] = {
        piece = discs[row],
        move = column,
        preview = row == #discs + 1 and player,
        highlight = state.winner and discs[row] == state.winner and makes_four(state, column, row, state.winner),
      }
    end
    table.insert(grid, cells)
  end
  return { { grid = grid, style = "holes" } }
end

-- Above 0 if player 1 is doing better. Discs near the middle belong to more lines.
function evaluate(state)
  local score = 0
  for column, discs in ipairs(state.columns) do
    for row, owner in ipairs(discs) do
      local worth = 20 - 5 * math.abs(column - 4) - 2 * math.abs(row - 3.5)
      score = score + (owner == 1 and worth or -worth)
    end
  end
  return score
end

-- In how many columns could this player win with one disc?
local function wins(state, player)
  local count = 0
  for _, column in ipairs(moves(state)) do
    if makes_four(state, column, #state.columns[column] + 1, player) then count = count + 1 end
  end
  return count
end

tags = {
  middle = "personal", edge = "personal", block = "personal", threat = "personal", missedWin = "personal",
  doubleThreat = "personal significant", fullColumn = "shared",
}

function facts(before, column, after)
  if outcome(after) then return {} end
  local mover, other, row = before.player, after.player, #after.columns[column]
  local safe = wins(after, other) == 0
  return {
    middle = column == 4,
    edge = column == 1 or column == COLUMNS,
    block = safe and makes_four(before, column, row, other),
    threat = safe and wins(after, mover) == 1,
    doubleThreat = safe and wins(after, mover) > 1,
    missedWin = wins(before, mover) > 0,
    fullColumn = row == ROWS,
  }
end
