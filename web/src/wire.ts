// Generated from the Rust types by `cargo xtask wire`.

export type Act = { "type": "speech", text: string, audio: string | null, words: Array<TimedWord>, visemes: Array<TimedViseme>, } | { "type": "gaze", target: string, } | { "type": "gaze_shift", target: string, } | { "type": "head", lexeme: HeadLexeme, repetition: number, amount: number, } | { "type": "face", name: string, units: Array<UnitAmount>, };

export type Action = { "type": "consent", agree: boolean, } | { "type": "continue" } | { "type": "answer", item: number, value: Answer | null, } | { "type": "move", ply: number, notation: string, } | { "type": "say", menu: number, option: number | null, } | { "type": "stop", move_on: boolean, } | { "type": "withdraw" } | { "type": "report", report: Report, at: Millis, };

export type AgentView = { name: string, 
/**
 * Without one, the agent is only a voice.
 */
character: string | null, 
/**
 * Seeds blinks and idle motion.
 */
seed: number, blinks: boolean, idle: boolean, speaks: boolean, subtitles: boolean, 
/**
 * The latest gaze shifts, and speech that is running or about to. One that vanishes is called off.
 */
timelines: Array<Timeline>, };

/**
 * A number for a rating, slider or number item. Text for a text item, and the option for a choice.
 */
export type Answer = number | string;

export type Behavior = { id: string, 
/**
 * Every BML sync point of this kind of behavior. `start` and `end` are always there.
 */
sync: { [key in string]: Millis }, act: Act, };

export type CardView = { 
/**
 * From 1 for the ace to 13 for the king.
 */
rank: number, suit: Suit, };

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

export type ClientMessage = { "type": "hello", token: string, } | { "type": "input", id: string, step: number, action: Action, };

export type Control = { "type": "likert", min: number, labels: Array<string>, } | { "type": "differential", min: number, max: number, left: string, right: string, } | { "type": "slider", min: number, max: number, step: number, left: string, right: string, } | { "type": "choice", options: Array<string>, } | { "type": "number", min: number | null, max: number | null, step: number | null, } | { "type": "text", max_length: number, };

export type GameResult = "won" | "lost" | "draw" | "aborted";

export type GameView = { "game": "checkers" } & CheckersView | { "game": "rummy" } & RummyView | { "game": "scripted" } & ScriptedView;

export type HeadLexeme = "nod" | "shake" | "tilt";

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
parameters: { [key in string]: string }, };

export type Joined = { 
/**
 * The secret that opens this seat.
 */
token: string, };

export type LastCheckersMove = { mine: boolean, played: CheckersMove, };

export type LastRummyMove = { mine: boolean, action: RummyAction, 
/**
 * Whether the stock was refilled from the discards with this move.
 */
reshuffled: boolean, };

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

/**
 * A duration, or a time counted from the start of a session or a timeline.
 */
export type Millis = number;

/**
 * What really happened on the participant's screen and speakers.
 */
export type Report = { "type": "step_shown" } | { "type": "move_shown", ply: number, } | { "type": "menu_shown", menu: number, } | { "type": "speech_sounded", timeline: string, } | { "type": "speech_failed", timeline: string, } | { "type": "body_failed" };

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
 * The line that the participant picked since the last move.
 */
said: string | null, stop: StopOption, result: GameResult | null, can_continue: boolean, };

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

/**
 * The HTML is made by the server from Markdown, and holds no markup of anyone else's.
 */
export type Screen = { "type": "waiting" } | { "type": "consent", html: string, } | { "type": "page", html: string, } | { "type": "questionnaire", title: string | null, intro: string | null, items: Array<ItemView>, } | { "type": "round" } & RoundView | { "type": "end", html: string | null, debriefing: string, };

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

export type ServerMessage = { "type": "view", now: Millis, view: View, } | { "type": "ack", id: string, } | { "type": "refused", id: string | null, reason: string, } | { "type": "heartbeat" } | { "type": "notice", text: string | null, } | { "type": "replaced" } | { "type": "unknown_token" };

/**
 * The character's own left or right.
 */
export type Side = "left" | "right" | "both";

export type StopOption = "none" | "offered" | "available";

/**
 * An entry of `GET /api/gallery`, which only `demo` serves.
 */
export type StudyListing = { name: string, title: string, description: string | null, 
/**
 * The conditions in which a game can be previewed.
 */
previews: Array<string>, };

export type Suit = "clubs" | "diamonds" | "spades" | "hearts";

export type TimedViseme = { viseme: Viseme, start: Millis, end: Millis, };

export type TimedWord = { text: string, start: Millis, end: Millis, };

/**
 * A BML block with every sync point resolved to a time.
 */
export type Timeline = { id: string, 
/**
 * The session time from which the sync points count.
 */
start: Millis, behaviors: Array<Behavior>, };

export type Turn = "yours" | "theirs" | "nobody";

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
progress: number, screen: Screen, };

/**
 * The 15 Oculus mouth shapes, which most rigged characters have or can be mapped to.
 */
export type Viseme = "sil" | "pp" | "ff" | "th" | "dd" | "kk" | "ch" | "ss" | "nn" | "rr" | "aa" | "e" | "ih" | "oh" | "ou";
