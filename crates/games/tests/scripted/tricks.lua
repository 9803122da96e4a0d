-- Five tricks: the higher card wins and leads next. Once a game, a player may swap their lowest card.
family = "card"
local SUITS = { "clubs", "diamonds", "spades", "hearts" }

function setup()
  local stock, hands = {}, { {}, {} }
  for card = 1, 36 do stock[card] = card end
  shuffle(stock)
  for _, hand in ipairs(hands) do
    for i = 1, 5 do hand[i] = table.remove(stock) end
    table.sort(hand)
  end
  return { stock = stock, hands = hands, trick = {}, won = { 0, 0 }, swapped = { false, false }, player = 1 }
end

function turn(state) return state.player end

function moves(state)
  local list = {}
  for i, card in ipairs(state.hands[state.player]) do list[i] = "play " .. card end
  if not state.swapped[state.player] then table.insert(list, "swap") end
  return list
end

function play(state, move)
  local player, hand = state.player, state.hands[state.player]
  if move == "swap" then
    hand[1], state.swapped[player] = table.remove(state.stock), true
    return table.sort(hand)
  end
  local card = tonumber(move:match("%d+"))
  for i = #hand, 1, -1 do
    if hand[i] == card then table.remove(hand, i) end
  end
  if #state.trick == 2 then state.trick = {} end
  table.insert(state.trick, card)
  if #state.trick == 1 or card < state.trick[1] then state.player = 3 - player end
  if #state.trick == 2 then state.won[state.player] = state.won[state.player] + 1 end
end

function outcome(state)
  if state.won[1] == 3 then return 1 elseif state.won[2] == 3 then return 2 end
end

function redeal(state, player)
  local unseen, hand = state.stock, state.hands[3 - player]
  for _, card in ipairs(hand) do table.insert(unseen, card) end
  table.sort(unseen)
  shuffle(unseen)
  for i = 1, #hand do hand[i] = table.remove(unseen) end
  table.sort(hand)
end

local function faces(cards, playable)
  local row = {}
  for i, card in ipairs(cards) do
    row[i] = { rank = 2 + math.floor((card - 1) / 4), suit = SUITS[1 + (card - 1) % 4], move = playable and "play " .. card }
  end
  return row
end

function view(state, player)
  local backs = {}
  for i = 1, #state.hands[3 - player] do backs[i] = { hidden = true } end
  return {
    { cards = backs, label = "Their hand" },
    { cards = faces(state.trick), label = "Tricks: " .. state.won[player] .. " to " .. state.won[3 - player] },
    { cards = faces(state.hands[player], true), label = "Your hand" },
    { buttons = { { text = "Swap my lowest card", move = "swap" } } },
  }
end
