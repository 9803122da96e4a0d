-- What the mod itself tells the players, in the game's chat. The Korean is model-written.
local notices = {}

local TEXTS = {
  paired = { en = "Connected to the study.", ko = "연구에 연결되었습니다." },
  unknown = {
    en = "That code is not known. Check it, and keep the study's page open.",
    ko = "알 수 없는 코드입니다. 코드를 확인하고 연구 페이지를 열어 두세요.",
  },
  unreachable = {
    en = "The study cannot be reached. Please tell the researcher.",
    ko = "연구 서버에 연결할 수 없습니다. 연구자에게 알려 주세요.",
  },
  begun = { en = "The game has begun.", ko = "게임이 시작되었습니다." },
  paused = { en = "The study has paused the game.", ko = "연구에서 게임을 일시 정지했습니다." },
  over = {
    en = "This game is over. Please go back to your browser.",
    ko = "게임이 끝났습니다. 브라우저로 돌아가 주세요.",
  },
}

---@param name string
---@param language string? without one, it is told in both
function notices.tell(name, language)
  local texts = TEXTS[name]
  TheNet:Announce(language and (texts[language:sub(1, 2):lower()] or texts.en) or texts.en .. " " .. texts.ko)
end

return notices
