-- Pawns step forward or capture diagonally. Reach the far side, or leave the other player without a move.
local SIZE = 4

function setup()
  local board = {}
  for row = 1, SIZE do
    board[row] = {}
    for column = 1, SIZE do board[row][column] = row == SIZE and 1 or row == 1 and 2 or false end
  end
  return { board = board, player = 1 }
end

function turn(state) return state.player end

local function steps(state, row, column)
  local list, ahead = {}, row + (state.player == 1 and -1 or 1)
  if state.board[row][column] ~= state.player or not state.board[ahead] then return list end
  for to = column - 1, column + 1 do
    if state.board[ahead][to] == (to ~= column and 3 - state.player) then
      table.insert(list, { row = ahead, column = to, move = row .. column .. "-" .. ahead .. to })
    end
  end
  return list
end

function moves(state)
  local list = {}
  for row = 1, SIZE do
    for column = 1, SIZE do
      for _, step in ipairs(steps(state, row, column)) do table.insert(list, step.move) end
    end
  end
  return list
end

function play(state, move)
  local function digit(at) return tonumber(move:sub(at, at)) end
  state.board[digit(1)][digit(2)], state.board[digit(4)][digit(5)] = false, state.player
  state.through = digit(4) == 1 or digit(4) == SIZE
  state.player = 3 - state.player
end

function outcome(state)
  if state.through or #moves(state) == 0 then return 3 - state.player end
end

function view(state)
  local grid = {}
  for row, owners in ipairs(state.board) do
    grid[row] = {}
    for column, owner in ipairs(owners) do grid[row][column] = { piece = owner, targets = steps(state, row, column) } end
  end
  return { { grid = grid, style = "checkered" } }
end
