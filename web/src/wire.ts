// Generated from the Rust types by `cargo xtask wire`.

export type Act = { "type": "speech", text: string, audio: string | null, words: Array<TimedWord>, visemes: Array<TimedViseme>, } | { "type": "gaze" } & Look | { "type": "gaze_shift" } & Look | { "type": "head", lexeme: HeadLexeme, repetition: number, amount: number, } | { "type": "head_shift", target: string, } | { "type": "face", name: string, units: Array<UnitAmount>, } | { "type": "face_shift", name: string, units: Array<UnitAmount>, } | { "type": "gesture", lexeme: GestureLexeme, hand: Side, 
/**
 * From 0.25 to 2, where 1 is natural.
 */
size: number, 
/**
 * What `point` points at.
 */
target: string | null, } | { "type": "posture", name: string, parts: Posture, amount: number, } | { "type": "posture_shift", name: string, parts: Posture, amount: number, } | { "type": "saccades", mode: SaccadeMode, } | { "type": "wait" };

export type Action = { "type": "consent", agree: boolean, } | { "type": "continue" } | { "type": "answer", item: number, value: Answer | null, } | { "type": "move", ply: number, notation: string, } | { "type": "say", menu: number, option: number | null, } | { "type": "chat", text: string, } | { "type": "typing" } | { "type": "ready" } | { "type": "play", number: number, order: Order, } | { "type": "mute", muted: boolean, } | { "type": "signal", signal: Signal, } | { "type": "choose", option: number, } | { "type": "stop", move_on: boolean, } | { "type": "device", device: Device, state: DeviceState, } | { "type": "word", attempt: number, option: number, } | { "type": "lack_device" } | { "type": "face", sample: FaceSample, } | { "type": "head", gesture: HeadGesture, start: Millis, end: Millis, } | { "type": "record", take: string, device: Device, media_type: string, at: Millis, } | { "type": "withdraw" } | { "type": "report", report: Report, at: Millis, };

export type Activity = "idle" | "walking" | "picking" | "chopping" | "mining" | "crafting" | "cooking" | "eating" | "fighting" | "resting" | "fallen";

export type AgentView = { name: string, 
/**
 * Without one, the agent is only a voice.
 */
character: CharacterView | null, 
/**
 * Seeds whatever is `lifelike`.
 */
seed: number, lifelike: Lifelike, 
/**
 * Whether its head follows the participant's face while it looks at them.
 */
follows_face: boolean, speaks: boolean, subtitles: boolean, 
/**
 * The latest gaze shifts, and speech that is running or about to. One that vanishes is called off.
 */
timelines: Array<Timeline>, };

/**
 * A number for a rating, slider or number item. Text for a text item, and the option for a choice.
 */
export type Answer = number | string;

export type Arms = "rest" | "open" | "crossed" | "clasped" | "on_hips" | "stiff";

export type Behavior = { id: string, 
/**
 * Every BML sync point of this kind of behavior. `start` and `end` are always there.
 */
sync: { [key in string]: Millis }, act: Act, };

export type CallState = "connected" | "failed";

export type CallView = { ice_servers: Array<IceServer>, 
/**
 * While muted, the microphone is neither sent to the others nor transcribed.
 */
muted: boolean, 
/**
 * The other people, while they are connected.
 */
peers: Array<Peer>, };

export type CameraFrame = { 
/**
 * When the camera took it, in ms from the sample's `at`: below 500.
 */
after: number, face: Face | null, };

/**
 * A device that is to capture now.
 */
export type Capture = { device: Device, 
/**
 * If not, the participant can turn it off and stay in the study.
 */
required: boolean, };

export type CardView = { 
/**
 * From 1 for the ace to 13 for the king.
 */
rank: number, suit: Suit, };

export type CharacterView = { "type": "robot", look: RobotLook, } | { "type": "model", id: string, };

export type CheckersMove = { notation: string, 
/**
 * Every square that the piece stands on, the first included.
 */
path: Array<number>, 
/**
 * One piece for each jump, in order.
 */
captured: Array<CheckersPiece>, crowns: boolean, };

export type CheckersPiece = { square: number, mine: boolean, king: boolean, };

export type CheckersView = { 
/**
 * Whether the viewer's side began on squares 1 to 12.
 */
plays_black: boolean, pieces: Array<CheckersPiece>, 
/**
 * Empty unless it is the viewer's turn.
 */
legal: Array<CheckersMove>, last: LastCheckersMove | null, 
/**
 * How long one step or jump takes on screen. The session times the agent by it.
 */
hop_ms: number, };

/**
 * While the microphone captures, the socket also takes binary messages, which are never answered. Each holds
 * the step and the session time of its first sample as two `u32`, and then up to a second of 16 kHz mono
 * `i16` samples, all little-endian.
 */
export type ClientMessage = { "type": "hello", token: string, } | { "type": "input", id: string, step: number, action: Action, } | { "type": "call", to: number, signal: string, };

export type Companion = { 
/**
 * The agent's. People have none, and go by their colour.
 */
name: string | null, has_left: boolean, };

export type Control = { "type": "likert", min: number, labels: Array<string>, } | { "type": "differential", min: number, max: number, left: string, right: string, } | { "type": "slider", min: number, max: number, step: number, left: string, right: string, } | { "type": "choice", options: Array<string>, } | { "type": "number", min: number | null, max: number | null, step: number | null, } | { "type": "text", max_length: number, };

export type Cost = { item: Item, count: number, };

export type Creature = "rabbit" | "spider" | "wolf" | "shade" | "troll";

export type CreatureView = { id: number, kind: Creature, x: number, y: number, faces_left: boolean, 
/**
 * From 0 to 100.
 */
health: number, 
/**
 * It is about to strike, and can still be dodged.
 */
rears: boolean, };

export type Desk = { 
/**
 * Whether an order would be taken now. During a presentation the agent runs itself.
 */
has_control: boolean, 
/**
 * If something waits for an answer: when the keywords will give it, and how long the whole wait is.
 */
answer_by: Millis | null, patience: Millis, responses: Array<ResponseView>, moods: Array<string>, 
/**
 * If they can type, the most characters of a line.
 */
typing_limit: number | null, transcript: Array<TranscriptEntry>, is_speaking: boolean, 
/**
 * Whether a line has been chosen and has not begun.
 */
is_about_to_speak: boolean, feelings: Array<Feeling>, 
/**
 * In a scene: its period, and how many of how many sentences have been said.
 */
period: Period | null, sentences: [number, number] | null, 
/**
 * Only if the study lets the wizard be told.
 */
condition: string | null, personality: Personality | null, };

/**
 * Each is asked for, and agreed to, by itself.
 */
export type Device = "sound" | "microphone" | "camera" | "microphone_recording" | "camera_recording" | "tab_recording" | "microphone_call" | "camera_call";

export type DeviceState = "working" | "declined" | "blocked" | "missing" | "insecure" | "unsupported" | "failed";

export type DeviceView = { device: Device, required: boolean, 
/**
 * Nothing until it is answered.
 */
state: DeviceState | null, };

/**
 * A screen's size in CSS pixels, and how many frames a second its browser draws.
 */
export type Display = { width: number, height: number, frame_rate: number, };

/**
 * Something to show once, at a place.
 */
export type Effect = { 
/**
 * Rises with each.
 */
id: number, x: number, y: number, what: EffectKind, };

export type EffectKind = { "type": "struck", thing: number, } | { "type": "got", player: number, item: Item, count: number, } | { "type": "gave", player: number, to: number, item: Item, } | { "type": "ate", player: number, item: Item, } | { "type": "built", thing: Thing, } | { "type": "stoked" } | { "type": "calmed", player: number, } | { "type": "hurt", player: number, } | { "type": "hit", creature: number, } | { "type": "killed", kind: Creature, } | { "type": "broke", player: number, item: Item, } | { "type": "lacks", lack: Lack, };

export type Ending = "time_is_up" | "partner_left";

/**
 * The way back to the recruiter.
 */
export type Exit = { code: string | null, url: string | null, };

/**
 * What a script waits for before it goes on.
 */
export type Expected = "nod" | "shake" | "interrupt" | "words";

/**
 * The largest face in a frame. Shares are in thousandths, and left and right are the participant's own.
 */
export type Face = { 
/**
 * The probabilities of angry, disgust, fear, happy, sad, surprise and neutral.
 */
expressions: [number, number, number, number, number, number, number], 
/**
 * Its center, from left to right and from top to bottom.
 */
x: number, y: number, 
/**
 * Its height, as a share of the picture's.
 */
size: number, 
/**
 * Degrees to the right, and up.
 */
yaw: number, pitch: number, };

/**
 * The frames that were analyzed in the 500 ms from `at`, which is a multiple of 500. There may be none.
 */
export type FaceSample = { at: Millis, 
/**
 * At most 16, in order.
 */
frames: Array<CameraFrame>, };

/**
 * A state as it was at `at`, and the points a second by which it has moved since, within 0 and 100.
 */
export type Feeling = { name: string, value: number, at: Millis, rate: number, };

export type Frame = { 
/**
 * Stands still in a pause, and can go back by a few after the server has restarted.
 */
tick: number, 
/**
 * The number of this player's latest order, and how many ticks it has been in force.
 */
heeded: [number, number], 
/**
 * From 1.
 */
day: number, 
/**
 * From 0 at dawn to 1.
 */
time_of_day: number, phase: Phase, weather: Weather, 
/**
 * What has been announced, and in how many seconds it comes.
 */
warning: [Creature, number] | null, 
/**
 * From 0 to 100. A full stomach is 100.
 */
fullness: number, sanity: number, 
/**
 * Whether they are out of all light at night, where the dark soon bites.
 */
in_dark: boolean, pack: Array<Stack>, 
/**
 * Everyone who is in the game, however far away.
 */
players: Array<PlayerView>, creatures: Array<CreatureView>, 
/**
 * Left out while they are the same as in the frame before.
 */
things: Array<ThingView> | null, 
/**
 * Those of the last half second, so each is in several frames.
 */
effects: Array<Effect>, };

export type GameResult = "won" | "lost" | "draw" | "aborted";

export type GameView = { "game": "checkers" } & CheckersView | { "game": "rummy" } & RummyView | { "game": "scripted" } & ScriptedView;

export type GestureLexeme = "beat" | "chop" | "offer" | "shrug" | "wave" | "open_arms" | "handshake" | "point" | "hand_on_heart" | "count" | "count_one" | "count_two" | "count_three" | "thinking" | "thumbs_up" | "thumbs_down" | "clap" | "stop" | "calm_down" | "dismiss" | "beckon" | "wag_finger" | "big" | "small" | "weigh" | "celebrate" | "facepalm" | "scratch_head" | "bow" | "touch_face" | "touch_hands" | "touch_neck" | "touch_arm";

export type HeadGesture = "nod" | "shake";

export type HeadLexeme = "nod" | "shake" | "tilt";

export type Hold = { "type": "you" } | { "type": "partner", until: Millis, } | { "type": "researcher" } | { "type": "game" };

export type IceServer = { url: string, username: string | null, credential: string | null, };

export type Influence = "eyes" | "head" | "shoulder" | "waist" | "whole";

export type Item = "wood" | "stone" | "grass" | "berries" | "carrot" | "meat" | "roast_berries" | "roast_carrot" | "roast_meat" | "axe" | "pickaxe" | "spear" | "torch";

export type ItemView = { 
/**
 * Names the item in an answer.
 */
key: number, text: string, required: boolean, control: Control, answer: Answer | null, };

/**
 * The body of `POST /api/join/NAME`.
 */
export type JoinRequest = { 
/**
 * Goes straight to a game in this condition. Only `demo` allows it.
 */
preview: string | null, 
/**
 * The link's query. The server keeps only what the study declares.
 */
parameters: { [key in string]: string }, 
/**
 * One of the study's languages. Without one, the first.
 */
language: string | null, 
/**
 * As measured, if the study's entrance has one.
 */
display?: Display, };

export type Joined = { 
/**
 * The secret that opens this seat.
 */
token: string, 
/**
 * Its name in the export.
 */
session: string, };

export type Lack = "axe" | "pickaxe" | "wood" | "materials" | "fire" | "room";

export type LastCheckersMove = { mine: boolean, played: CheckersMove, };

export type LastRummyMove = { mine: boolean, action: RummyAction, 
/**
 * Whether the stock was refilled from the discards with this move.
 */
reshuffled: boolean, };

export type Layout = "row" | "column";

/**
 * The movements that no timeline asks for. With all of them off, the body is still.
 */
export type Lifelike = { blinks: boolean, saccades: boolean, breathing: boolean, 
/**
 * Sway, and small movements of the fingers.
 */
idle: boolean, };

export type LineSource = "comment" | "response" | "small_talk" | "reply" | "reaction" | "script" | "planned" | "situation" | "wizard" | "heard";

export type LineupView = { html: string, 
/**
 * Served as `/media/HASH`.
 */
backdrop: string | null, layout: Layout, portraits: Array<PortraitView>, 
/**
 * If so, the step is left by `choose`, and otherwise by `continue`.
 */
is_choice: boolean, };

export type Links = "open" | "prolific" | "sona" | "mturk" | "single_use" | "kiosk";

export type Look = { target: string, 
/**
 * The lowest part that turns. Without one, the turn spreads by its size.
 */
influence: Influence | null, 
/**
 * Degrees away from the target: to the character's left, and up.
 */
offset: [number, number], };

export type MeldView = { 
/**
 * Whether the viewer laid it down.
 */
mine: boolean, 
/**
 * A run from low to high, or a set by suit.
 */
cards: Array<CardView>, };

export type MenuKind = "comment" | "response";

export type MenuView = { id: number, kind: MenuKind, options: Array<string>, 
/**
 * Whether "Your turn" is offered, because the agent waits for the menu to close.
 */
your_turn: boolean, 
/**
 * Whether the agent is partway through its turn, so that the words are "Go on".
 */
mid_turn: boolean, };

export type Message = { player: number, at: Millis, text: string, };

/**
 * A duration, or a time counted from the start of a session or a timeline.
 */
export type Millis = number;

/**
 * An order that names something out of reach walks there first, in a straight line. A later one takes its place,
 * except that eating, equipping and making a tool do not stop a walk.
 */
export type Order = { "type": "walk", dx: number, dy: number, } | { "type": "go_to", x: number, y: number, } | { "type": "use", thing: number, } | { "type": "attack", creature: number, } | { "type": "help", player: number, } | { "type": "craft", recipe: Recipe, } | { "type": "eat", item: Item, } | { "type": "cook", item: Item, } | { "type": "equip", item: Item | null, } | { "type": "give", item: Item, player: number, };

/**
 * The window that a participant keeps beside the game.
 */
export type OutsideView = { 
/**
 * The game's.
 */
title: string, 
/**
 * The study's page on how to start the game and give it the code.
 */
html: string | null, code: string, 
/**
 * Whether the game has reported this seat's player.
 */
is_paired: boolean, you: number, 
/**
 * The people, by player.
 */
company: Array<Companion>, hold: Hold | null, awaited_until: Millis | null, has_begun: boolean, 
/**
 * Rounded up.
 */
minutes_left: number, agent: AgentView | null, messages: Array<Message>, chat_limit: number | null, hearing: boolean, call: CallView | null, may_leave: boolean, ending: Ending | null, };

/**
 * What the researcher can do to a session.
 */
export type Oversight = { "type": "pause" } | { "type": "resume" } | { "type": "advance", step: number, } | { "type": "exclude", reason: string, } | { "type": "include" };

export type PauseCause = "researcher" | "storage";

export type Peer = { player: number, 
/**
 * Changes whenever either of the two has connected anew, and the call must be set up afresh.
 */
attempt: number, muted: boolean, has_camera: boolean, };

export type Period = "waiting" | "presenting" | "interrupted" | "questions" | "closing" | "over";

/**
 * Each from 0 to 1.
 */
export type Personality = { warmth: number, competence: number, };

export type Phase = "day" | "dusk" | "night";

export type PlayerView = { player: number, x: number, y: number, faces_left: boolean, activity: Activity, 
/**
 * From 0 to 100.
 */
health: number, holds: Item | null, 
/**
 * The radius of their torch's light, or 0.
 */
light: number, };

/**
 * It is drawn without any expression or posture.
 */
export type PortraitView = { name: string, 
/**
 * Nothing for an agent that is only a voice.
 */
character: CharacterView | null, 
/**
 * A few letters beside it, such as a floor's number.
 */
badge: string | null, caption: string | null, };

/**
 * A part that is `None` stays as it is.
 */
export type Posture = { arms: Arms | null, trunk: Trunk | null, weight: Weight | null, stance: Stance | null, };

/**
 * Why a link starts no session.
 */
export type Rebuff = "closed" | "no_id" | "not_accepted" | "unknown_link" | "kiosk" | "took_part" | "display";

/**
 * The first four make a tool, and the others a thing beside the player.
 */
export type Recipe = "axe" | "pickaxe" | "spear" | "torch" | "fire" | "fire_pit" | "tent" | "garden" | "trap";

export type RecipeView = { recipe: Recipe, costs: Array<Cost>, };

/**
 * The wizard's hold on the agent's character.
 */
export type Reins = { 
/**
 * The game as that character's player sees it. Its frames come on the wizard's socket.
 */
game: SurvivalView, 
/**
 * If not, the wizard only watches.
 */
drives: boolean, 
/**
 * What the agent last said that it would do, such as `wood` or `follow`, and when.
 */
promise: [string, Millis] | null, };

/**
 * What really happened on the participant's screen and speakers.
 */
export type Report = { "type": "step_shown" } | { "type": "move_shown", ply: number, } | { "type": "menu_shown", menu: number, } | { "type": "speech_sounded", timeline: string, } | { "type": "speech_failed", timeline: string, } | { "type": "line_shown", timeline: string, } | { "type": "body_failed" } | { "type": "body_shown", width: number, height: number, } | { "type": "frames", count: number, over: Millis, longest_gap: Millis, } | { "type": "tab", hidden: boolean, } | { "type": "audio", blocked: boolean, } | { "type": "call", player: number, state: CallState, } | { "type": "tutorial", finished: boolean, } | { "type": "capture", device: Device, state: DeviceState, };

export type ResponseView = { 
/**
 * A path joined by `/`.
 */
label: string, 
/**
 * What would be said in each mood.
 */
lines: Array<string>, };

export type RobotLook = "teal" | "coral" | "indigo" | "amber";

export type RoundView = { 
/**
 * How many moves have been played.
 */
ply: number, board: GameView, turn: Turn, 
/**
 * Without one, its place on the screen stays empty.
 */
agent: AgentView | null, menu: MenuView | null, 
/**
 * The line that the participant picked, typed or spoke since the last move.
 */
said: string | null, 
/**
 * If they can type to the agent, the most characters that it takes at once.
 */
chat_limit: number | null, 
/**
 * Whether a voice is coming in, or its words are being made out.
 */
hearing: boolean, stop: StopOption, result: GameResult | null, can_continue: boolean, };

export type RummyAction = { "type": "draw_stock", card: CardView | null, } | { "type": "draw_discard", card: CardView, } | { "type": "meld", cards: Array<CardView>, } | { "type": "lay_off", card: CardView, meld: number, } | { "type": "discard", card: CardView, };

export type RummyMove = { notation: string, action: RummyAction, };

export type RummyView = { 
/**
 * By suit and then rank. Empty for a spectator.
 */
hand: Array<CardView>, other_hand: number, stock: number, 
/**
 * The top of the discard pile and the card under it, the top one last.
 */
discards: Array<CardView>, melds: Array<MeldView>, 
/**
 * The card that the viewer took from the pile in this turn, and so may not discard.
 */
just_taken: CardView | null, 
/**
 * Of both players together, before the game is drawn.
 */
turns_left: number, 
/**
 * Empty unless it is the viewer's turn.
 */
legal: Array<RummyMove>, last: LastRummyMove | null, 
/**
 * How long a card takes to travel on screen. The session times the agent by it.
 */
move_ms: number, };

export type SaccadeMode = "listen" | "talk" | "think" | "off";

export type SceneView = { title: string | null, 
/**
 * Served as `/media/HASH`.
 */
backdrop: string | null, seated: boolean, agent: AgentView, period: Period, 
/**
 * When it was first shown. Whatever is lifelike counts from here, so that it is the same for everyone.
 */
began: Millis | null, controls: Array<Signal>, 
/**
 * What the script waits for.
 */
expected: Expected | null, 
/**
 * Their latest words, until the script goes on.
 */
said: string | null, 
/**
 * If they can type to the agent, the most characters that it takes at once.
 */
chat_limit: number | null, 
/**
 * Whether a voice is coming in, or its words are being made out.
 */
hearing: boolean, 
/**
 * Whether `continue` is taken: it ends the questions or an interruption, or passes over what is `expected`.
 */
can_continue: boolean, };

/**
 * The HTML is made by the server from Markdown, and holds no markup of anyone else's.
 */
export type Screen = { "type": "waiting" } | { "type": "consent", html: string, } | { "type": "page", html: string, } | { "type": "questionnaire", title: string | null, intro: string | null, items: Array<ItemView>, 
/**
 * The agent that it asks about.
 */
portrait: PortraitView | null, } | { "type": "devices", intro: string | null, devices: Array<DeviceView>, word: WordView | null, } | { "type": "round" } & RoundView | { "type": "scene" } & SceneView | { "type": "survival" } & SurvivalView | { "type": "outside" } & OutsideView | { "type": "lobby", since: Millis, until: Millis, size: number, } | { "type": "lineup" } & LineupView | { "type": "end", html: string | null, debriefing: string, 
/**
 * Their group has gone on without them.
 */
dropped_out: boolean, 
/**
 * There was no place for them, and `html` is the study's closing message if it has one.
 */
full?: boolean, exit?: Exit, };

export type ScriptedBlock = { "type": "text", text: string, large: boolean, action: string | null, } | { "type": "grid", label: string | null, style: ScriptedGridStyle, columns: number, cells: Array<ScriptedCell>, } | { "type": "pieces", label: string | null, pieces: Array<ScriptedPiece>, } | { "type": "cards", label: string | null, cards: Array<ScriptedCard>, } | { "type": "buttons", label: string | null, buttons: Array<ScriptedButton>, };

export type ScriptedButton = { text: string, action: string | null, };

export type ScriptedCard = { face: ScriptedFace, highlight: boolean, label: string | null, action: string | null, };

export type ScriptedCell = { piece: ScriptedPiece | null, 
/**
 * Shown faintly while the cell's move is pointed at.
 */
preview: ScriptedPiece | null, text: string | null, color: ScriptedColor | null, highlight: boolean, label: string | null, action: string | null, 
/**
 * The moves that are made by choosing this cell and then another.
 */
targets: Array<ScriptedTarget>, 
/**
 * Whether the last move put this piece here.
 */
arrived: boolean, 
/**
 * The cell that it came from.
 */
from: number | null, 
/**
 * The piece that the last move took away from here.
 */
removed: ScriptedPiece | null, };

export type ScriptedColor = "red" | "orange" | "yellow" | "green" | "blue" | "purple" | "black" | "gray" | "white";

export type ScriptedFace = { "type": "down" } | { "type": "standard", card: CardView, } | { "type": "custom", text: string, color: ScriptedColor, };

export type ScriptedGridStyle = "plain" | "checkered" | "holes";

export type ScriptedPiece = { shape: ScriptedShape, color: ScriptedColor, 
/**
 * Whether it is the viewer's, if it is either player's.
 */
mine: boolean | null, text: string | null, highlight: boolean, label: string | null, action: string | null, };

export type ScriptedShape = "disc" | "ring" | "cross" | "square" | "triangle" | "star" | "die";

export type ScriptedTarget = { cell: number, action: string, };

export type ScriptedView = { 
/**
 * From top to bottom. They offer each legal move, and no other.
 */
blocks: Array<ScriptedBlock>, 
/**
 * Empty unless it is the viewer's turn.
 */
legal: Array<string>, 
/**
 * Whether the viewer made the last move, if one has been made.
 */
last_mine: boolean | null, 
/**
 * How long a move takes on screen. The session times the agent by it.
 */
move_ms: number, };

export type ServerMessage = { "type": "view", now: Millis, view: View, } | { "type": "frame", step: number, frame: Frame, } | { "type": "call", from: number, signal: string, } | { "type": "moved" } | { "type": "paused", cause: PauseCause, } | { "type": "ack", id: string, } | { "type": "refused", id: string | null, reason: string, } | { "type": "heartbeat" } | { "type": "notice", text: string | null, } | { "type": "replaced" } | { "type": "unknown_token" };

/**
 * The character's own left or right.
 */
export type Side = "left" | "right" | "both";

/**
 * What a participant can do with a key or a button.
 */
export type Signal = "nod" | "shake" | "interrupt";

export type Stack = { item: Item, count: number, 
/**
 * Of a tool: how much is left of the one in use, from 0 to 100.
 */
wear: number | null, };

export type Stance = "standing" | "sitting" | "crouching";

export type StopOption = "none" | "offered" | "available";

/**
 * The answer to `GET /api/study/NAME`: what a browser must know before it joins.
 */
export type StudyEntrance = { languages: Array<string>, 
/**
 * True if any condition shows the agent, so that nobody is turned away by their condition.
 */
needs_webgl: boolean, 
/**
 * The least that the screen must offer. Whoever joins with less is at the end at once.
 */
display: Display | null, 
/**
 * The link's parameter that says who this is, if it has one.
 */
id_parameter: string | null, };

/**
 * An entry of `GET /api/gallery`, which only `demo` serves.
 */
export type StudyListing = { name: string, title: string, description: string | null, 
/**
 * The conditions in which a game can be previewed.
 */
previews: Array<string>, languages: Array<string>, 
/**
 * What it has to do without.
 */
notice: string | null, };

export type Suit = "clubs" | "diamonds" | "spades" | "hearts";

export type SurvivalView = { terrain: Terrain, 
/**
 * This seat's player in the frames.
 */
you: number, 
/**
 * By player.
 */
company: Array<Companion>, 
/**
 * Why the game stands still.
 */
hold: Hold | null, 
/**
 * While others are kept waiting by this seat: when they will go on without it.
 */
awaited_until: Millis | null, 
/**
 * Whether it has run at all.
 */
has_begun: boolean, 
/**
 * In the game's own time, which is that of its ticks.
 */
length: Millis, tutorial: boolean, 
/**
 * Nothing where people play without it.
 */
agent: AgentView | null, 
/**
 * The latest words that each person typed, and this seat's own spoken ones. The oldest come first.
 */
messages: Array<Message>, 
/**
 * If they can type, the most characters at once.
 */
chat_limit: number | null, 
/**
 * Whether their voice is coming in, or its words are being made out.
 */
hearing: boolean, call: CallView | null, 
/**
 * Whether `stop` with `move_on` takes them out of the game, and on to the rest of the study.
 */
may_leave: boolean, 
/**
 * Once there is one, `continue` leaves the step.
 */
ending: Ending | null, };

/**
 * What holds for a whole game.
 */
export type Terrain = { 
/**
 * For the pattern of the ground.
 */
seed: number, 
/**
 * The island is a disc, and a step beyond it is pulled back to its edge.
 */
radius: number, 
/**
 * In paces a second.
 */
speed: number, 
/**
 * How near a player walks to what they use.
 */
reach: number, 
/**
 * Frames hold all that is within this of the player, in x and in y.
 */
sight: number, tick_ms: number, 
/**
 * When dusk and night begin, as shares of the day.
 */
dusk: number, night: number, recipes: Array<RecipeView>, };

/**
 * What stays where it is. Nothing blocks the way.
 */
export type Thing = "tree" | "branches" | "boulder" | "pebbles" | "grass" | "bush" | "carrot" | "flower" | "meat" | "nest" | "camp" | "fire" | "fire_pit" | "tent" | "garden" | "trap";

export type ThingView = { id: number, kind: Thing, x: number, y: number, 
/**
 * False for a stump, a bare bush, a cold fire pit and the like.
 */
ready: boolean, 
/**
 * The radius of its light, or 0. A fire's shrinks in steps with its fuel.
 */
light: number, };

export type TimedViseme = { viseme: Viseme, start: Millis, end: Millis, };

export type TimedWord = { text: string, start: Millis, end: Millis, };

/**
 * A BML block with every sync point resolved to a time.
 */
export type Timeline = { id: string, 
/**
 * The session time from which the sync points count.
 */
start: Millis, behaviors: Array<Behavior>, 
/**
 * The session time at which it was broken off. Speech stops there, what is under way eases out, and
 * what has not begun never does. A shift that has begun still holds.
 */
cut: Millis | null, };

export type TranscriptEntry = { "type": "agent", at: Millis, text: string, source: LineSource, interrupted: boolean, } | { "type": "participant", at: Millis, text: string, } | { "type": "signal", at: Millis, signal: Signal, } | { "type": "unsaid", at: Millis, text: string, };

export type Trunk = "upright" | "forward" | "back" | "slumped" | "stiff";

export type Turn = "yours" | "theirs" | "nobody";

/**
 * The JSON body of a 403 to `POST /api/join/NAME`.
 */
export type TurnedAway = { rebuff: Rebuff, 
/**
 * The study's own closing message.
 */
html: string | null, exit: Exit | null, };

/**
 * A FACS action unit, and how strongly it shows from 0 to 1.
 */
export type UnitAmount = { unit: number, side: Side, amount: number, };

export type View = { title: string, language: string, 
/**
 * Counts the steps shown so far. Every action quotes it, so that a late one is refused.
 */
step: number, 
/**
 * How much of the study lies behind, from 0 to 1.
 */
progress: number, screen: Screen, 
/**
 * The characters that the study may show, so that they can be fetched ahead.
 */
cast: Array<CharacterView>, 
/**
 * Nothing else may capture, but for the previews of a device check.
 */
capture: Array<Capture>, 
/**
 * When their group, which has finished this page or questionnaire, goes on without them.
 */
read_by?: Millis, };

/**
 * The 15 Oculus mouth shapes, which most rigged characters have or can be mapped to.
 */
export type Viseme = "sil" | "pp" | "ff" | "th" | "dd" | "kk" | "ch" | "ss" | "nn" | "rr" | "aa" | "e" | "ih" | "oh" | "ou";

export type Weather = "clear" | "rain" | "fog";

/**
 * The character's own left or right.
 */
export type Weight = "even" | "left" | "right";

export type WizardOrder = { "type": "sit", name: string, } | { "type": "leave" } | { "type": "respond", response: number, mood: number, } | { "type": "type", text: string, mood: number, } | { "type": "wait" } | { "type": "pass" } | { "type": "play", number: number, order: Order, };

export type WizardView = { 
/**
 * Just as it is sent to them.
 */
participant: View, 
/**
 * Only in a round that a wizard has a part in.
 */
desk: Desk | null, 
/**
 * Only in a real-time game in which the agent has a character.
 */
reins: Reins | null, };

export type WordSound = { "type": "audio", hash: string, } | { "type": "written", word: string, };

/**
 * A spoken word to identify. Each wrong answer brings another.
 */
export type WordView = { 
/**
 * Counts from 1, and is quoted by the answer.
 */
attempt: number, attempts_allowed: number, sound: WordSound, options: Array<string>, };

export const GESTURES: Record<GestureLexeme, { meaning: string, hand: Side, phases: Record<"prepare" | "swing" | "follow" | "hold" | "retract", Millis> }> = {
  beat: {"hand":"right","meaning":"A small downward stress of the hand.","phases":{"follow":150,"hold":100,"prepare":350,"retract":450,"swing":130}},
  chop: {"hand":"right","meaning":"The edge of a flat hand cuts down: a firm point.","phases":{"follow":120,"hold":200,"prepare":450,"retract":500,"swing":150}},
  offer: {"hand":"right","meaning":"A palm turns up toward the listener: \"here it is\", or \"after you\".","phases":{"follow":100,"hold":450,"prepare":450,"retract":550,"swing":250}},
  shrug: {"hand":"both","meaning":"Shoulders rise and palms turn up.","phases":{"follow":100,"hold":450,"prepare":350,"retract":550,"swing":300}},
  wave: {"hand":"right","meaning":"A raised hand waves.","phases":{"follow":900,"hold":100,"prepare":550,"retract":600,"swing":180}},
  open_arms: {"hand":"both","meaning":"Both arms spread in welcome.","phases":{"follow":100,"hold":600,"prepare":450,"retract":650,"swing":400}},
  handshake: {"hand":"right","meaning":"A hand is held out to be shaken.","phases":{"follow":100,"hold":1200,"prepare":550,"retract":650,"swing":300}},
  point: {"hand":"right","meaning":"The index finger points at a target, by default the participant.","phases":{"follow":80,"hold":600,"prepare":450,"retract":550,"swing":220}},
  hand_on_heart: {"hand":"right","meaning":"A flat hand lies on the chest: \"me\", or \"honestly\".","phases":{"follow":100,"hold":650,"prepare":450,"retract":600,"swing":250}},
  count: {"hand":"right","meaning":"One, two and then three fingers go up.","phases":{"follow":1000,"hold":350,"prepare":500,"retract":550,"swing":180}},
  count_one: {"hand":"right","meaning":"One finger is held up.","phases":{"follow":80,"hold":600,"prepare":500,"retract":550,"swing":180}},
  count_two: {"hand":"right","meaning":"Two fingers are held up.","phases":{"follow":80,"hold":600,"prepare":500,"retract":550,"swing":180}},
  count_three: {"hand":"right","meaning":"Three fingers are held up.","phases":{"follow":80,"hold":600,"prepare":500,"retract":550,"swing":180}},
  thinking: {"hand":"right","meaning":"A hand holds the chin.","phases":{"follow":300,"hold":1100,"prepare":600,"retract":700,"swing":300}},
  thumbs_up: {"hand":"right","meaning":"A thumb goes up.","phases":{"follow":80,"hold":650,"prepare":450,"retract":550,"swing":200}},
  thumbs_down: {"hand":"right","meaning":"A thumb goes down.","phases":{"follow":80,"hold":650,"prepare":500,"retract":600,"swing":200}},
  clap: {"hand":"both","meaning":"Applause.","phases":{"follow":950,"hold":100,"prepare":500,"retract":550,"swing":170}},
  stop: {"hand":"right","meaning":"A palm is held out: \"wait\".","phases":{"follow":80,"hold":650,"prepare":400,"retract":550,"swing":200}},
  calm_down: {"hand":"both","meaning":"Both palms press down gently.","phases":{"follow":650,"hold":150,"prepare":450,"retract":550,"swing":280}},
  dismiss: {"hand":"right","meaning":"A hand brushes something aside.","phases":{"follow":150,"hold":150,"prepare":450,"retract":550,"swing":220}},
  beckon: {"hand":"right","meaning":"The fingers draw someone closer.","phases":{"follow":700,"hold":100,"prepare":550,"retract":550,"swing":260}},
  wag_finger: {"hand":"right","meaning":"A raised finger wags: \"no\".","phases":{"follow":750,"hold":150,"prepare":500,"retract":550,"swing":160}},
  big: {"hand":"both","meaning":"The hands move far apart to show a size.","phases":{"follow":100,"hold":550,"prepare":450,"retract":600,"swing":350}},
  small: {"hand":"right","meaning":"Thumb and finger show a tiny gap.","phases":{"follow":80,"hold":650,"prepare":500,"retract":550,"swing":250}},
  weigh: {"hand":"both","meaning":"The palms rise and fall like scales: one thing or the other.","phases":{"follow":800,"hold":150,"prepare":450,"retract":550,"swing":320}},
  celebrate: {"hand":"both","meaning":"Fists go up in triumph.","phases":{"follow":450,"hold":350,"prepare":450,"retract":650,"swing":280}},
  facepalm: {"hand":"right","meaning":"The head sinks into a hand.","phases":{"follow":100,"hold":900,"prepare":550,"retract":700,"swing":280}},
  scratch_head: {"hand":"right","meaning":"A hand scratches the head.","phases":{"follow":800,"hold":150,"prepare":700,"retract":750,"swing":200}},
  bow: {"hand":"both","meaning":"A short bow from the waist.","phases":{"follow":100,"hold":300,"prepare":250,"retract":650,"swing":500}},
  touch_face: {"hand":"right","meaning":"The fingers rub the cheek, absently.","phases":{"follow":700,"hold":200,"prepare":650,"retract":700,"swing":220}},
  touch_hands: {"hand":"both","meaning":"The hands rub each other.","phases":{"follow":1200,"hold":200,"prepare":500,"retract":600,"swing":250}},
  touch_neck: {"hand":"right","meaning":"A hand rubs the side of the neck.","phases":{"follow":750,"hold":200,"prepare":700,"retract":750,"swing":220}},
  touch_arm: {"hand":"right","meaning":"A hand rubs the other arm.","phases":{"follow":800,"hold":200,"prepare":600,"retract":650,"swing":250}},
};

export const POSTURES: Record<string, Posture> = {
  neutral: {"arms":"rest","stance":null,"trunk":"upright","weight":"even"},
  open: {"arms":"open","stance":null,"trunk":null,"weight":null},
  arms_crossed: {"arms":"crossed","stance":null,"trunk":null,"weight":null},
  hands_clasped: {"arms":"clasped","stance":null,"trunk":null,"weight":null},
  hands_on_hips: {"arms":"on_hips","stance":null,"trunk":null,"weight":null},
  lean_forward: {"arms":null,"stance":null,"trunk":"forward","weight":null},
  lean_back: {"arms":null,"stance":null,"trunk":"back","weight":null},
  slump: {"arms":null,"stance":null,"trunk":"slumped","weight":null},
  stiff: {"arms":"stiff","stance":null,"trunk":"stiff","weight":"even"},
  weight_left: {"arms":null,"stance":null,"trunk":null,"weight":"left"},
  weight_right: {"arms":null,"stance":null,"trunk":null,"weight":"right"},
};

export const FACES: Record<string, UnitAmount[]> = {
  smile: [{"amount":0.75,"side":"both","unit":12},{"amount":0.55,"side":"both","unit":6}],
  grin: [{"amount":1.0,"side":"both","unit":12},{"amount":0.65,"side":"both","unit":6},{"amount":0.7,"side":"both","unit":25},{"amount":0.3,"side":"both","unit":26}],
  smirk: [{"amount":0.7,"side":"left","unit":12},{"amount":0.6,"side":"left","unit":14},{"amount":0.55,"side":"left","unit":2},{"amount":0.3,"side":"both","unit":7}],
  sad: [{"amount":1.0,"side":"both","unit":1},{"amount":0.5,"side":"both","unit":4},{"amount":0.9,"side":"both","unit":15},{"amount":0.35,"side":"both","unit":17},{"amount":0.2,"side":"both","unit":43}],
  surprise: [{"amount":1.0,"side":"both","unit":1},{"amount":1.0,"side":"both","unit":2},{"amount":0.75,"side":"both","unit":5},{"amount":0.75,"side":"both","unit":26}],
  worry: [{"amount":0.8,"side":"both","unit":1},{"amount":0.55,"side":"both","unit":4},{"amount":0.5,"side":"both","unit":20}],
  frown: [{"amount":0.7,"side":"both","unit":4},{"amount":0.2,"side":"both","unit":7},{"amount":0.45,"side":"both","unit":15}],
  anger: [{"amount":1.0,"side":"both","unit":4},{"amount":0.8,"side":"both","unit":5},{"amount":0.5,"side":"both","unit":7},{"amount":0.3,"side":"both","unit":9},{"amount":0.6,"side":"both","unit":10},{"amount":0.9,"side":"both","unit":16},{"amount":0.4,"side":"both","unit":25}],
  disgust: [{"amount":1.0,"side":"both","unit":9},{"amount":0.7,"side":"both","unit":10},{"amount":0.5,"side":"both","unit":4},{"amount":0.5,"side":"both","unit":15}],
  fear: [{"amount":1.0,"side":"both","unit":1},{"amount":0.2,"side":"both","unit":2},{"amount":0.7,"side":"both","unit":4},{"amount":1.0,"side":"both","unit":5},{"amount":0.3,"side":"both","unit":16},{"amount":1.0,"side":"both","unit":20},{"amount":0.5,"side":"both","unit":25},{"amount":0.2,"side":"both","unit":26}],
  doubt: [{"amount":1.0,"side":"left","unit":2},{"amount":0.5,"side":"left","unit":1},{"amount":0.8,"side":"right","unit":4},{"amount":0.6,"side":"right","unit":7},{"amount":0.7,"side":"right","unit":14}],
  wink: [{"amount":1.0,"side":"left","unit":43},{"amount":0.55,"side":"both","unit":12},{"amount":0.7,"side":"left","unit":6}],
  oblique_brows: [{"amount":1.0,"side":"both","unit":1},{"amount":0.5,"side":"both","unit":4}],
  raise_brows: [{"amount":1.0,"side":"both","unit":1},{"amount":1.0,"side":"both","unit":2}],
  raise_left_brow: [{"amount":1.0,"side":"left","unit":1},{"amount":1.0,"side":"left","unit":2}],
  raise_right_brow: [{"amount":1.0,"side":"right","unit":1},{"amount":1.0,"side":"right","unit":2}],
  lower_brows: [{"amount":1.0,"side":"both","unit":4}],
  lower_left_brow: [{"amount":1.0,"side":"left","unit":4}],
  lower_right_brow: [{"amount":1.0,"side":"right","unit":4}],
  lower_mouth_corners: [{"amount":1.0,"side":"both","unit":15}],
  lower_left_mouth_corner: [{"amount":1.0,"side":"left","unit":15}],
  lower_right_mouth_corner: [{"amount":1.0,"side":"right","unit":15}],
  raise_mouth_corners: [{"amount":1.0,"side":"both","unit":12}],
  raise_left_mouth_corner: [{"amount":1.0,"side":"left","unit":12}],
  raise_right_mouth_corner: [{"amount":1.0,"side":"right","unit":12}],
  open_mouth: [{"amount":1.0,"side":"both","unit":25},{"amount":1.0,"side":"both","unit":26}],
  open_lips: [{"amount":1.0,"side":"both","unit":25}],
  widen_eyes: [{"amount":1.0,"side":"both","unit":5}],
  close_eyes: [{"amount":1.0,"side":"both","unit":43}],
};
