-- JSON with the faults of the game's own.
local json = {}

local function encoder(escapes)
  local function encode(value)
    if type(value) == "string" then
      return '"' .. value:gsub(".", escapes) .. '"'
    elseif type(value) == "number" or type(value) == "boolean" then
      return tostring(value)
    end
    assert(type(value) == "table", "cannot encode a " .. type(value))
    local parts, is_list = {}, true
    for key, item in pairs(value) do
      is_list = is_list and (type(key) == "number" or key == "n" and item == #value)
    end
    for key, item in (is_list and ipairs or pairs)(value) do
      table.insert(parts, (is_list and "" or encode(tostring(key)) .. ":") .. encode(item))
    end
    return (is_list and "[%s]" or "{%s}"):format(table.concat(parts, ","))
  end
  return encode
end

json.encode_compliant = encoder({ ["\\"] = "\\\\", ['"'] = '\\"', ["\n"] = "\\n", ["\t"] = "\\t", ["\r"] = "\\r" })
json.encode = encoder({ ["\\"] = "\\\\", ['"'] = '\\"', ["\n"] = "\\n", ["'"] = "\\'" })

local function decode_members(text, at, closing, add)
  at = text:find("%S", at + 1) or error("the text ends early")
  while text:sub(at, at) ~= closing do
    at = add(at)
    at = text:match("^%s*,?%s*()%S", at) or error("the text ends early")
  end
  return at + 1
end

--- Also gives the position after the value. A string is read as Lua, which knows no \u.
function json.decode(text, from)
  local at = text:find("%S", from or 1) or error("the text ends early")
  local first, value, count = text:sub(at, at), {}, 0
  if first == "{" then
    return value,
      decode_members(text, at, "}", function(start)
        local key, after = json.decode(text, start)
        value[key], after = json.decode(text, text:match("^%s*:()", after) or error("no colon"))
        return after
      end)
  elseif first == "[" then
    return value,
      decode_members(text, at, "]", function(start)
        local item, after = json.decode(text, start)
        count = count + 1
        value[count] = item
        return after
      end)
  elseif first == '"' then
    local last = at + 1
    while text:sub(last, last) ~= '"' do
      assert(last <= #text, "a string is not closed")
      last = last + (text:sub(last, last) == "\\" and 2 or 1)
    end
    return assert(loadstring("return " .. text:sub(at, last)))(), last + 1
  end
  local word, after = text:match("^([%l%d.+-]+)()", at)
  assert(tonumber(word) or word == "true" or word == "false" or word == "null", "no value")
  return tonumber(word) or ({ ["true"] = true, ["false"] = false })[word], after
end

return json
