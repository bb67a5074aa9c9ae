// Written by `python -m scripts.payload_types` from rooms/operations.py. Do not edit.

export type Advice = {
  seq: number;
  seat: number;
  chance: number;
  hint: Hint | null;
  chance_against?: number;
};

export type Answer = {
  hint: Hint;
};

export type Asked = {
  id: string;
  tokens: (string | null)[] | null;
};

export type AverageTurn = {
  stop: number;
  average: number;
};

export type Balance = {
  scrap: number;
  risk: number;
  gain: number;
};

export type Benched = {
  name: string;
  wins: number;
  colour: number;
};

export type CardBoard = {
  phase: "deal" | "play" | "rider" | "roll" | "steal";
  hand: number[];
  held: number[];
  needs_hand: boolean;
  ranks: number[];
  deck: number;
  starter: number;
  table: number[];
  laid_by: (number | null)[];
  total: number;
  doubled: boolean;
  roller: number | null;
  rider: RiderJson | null;
  stakes: StakesJson | null;
  steal: Steal | null;
  ending: EndingJson | null;
  possible: number[];
  go: StakesRange | null;
  offers: Record<string, PlayOffer | StakesRange | StakesJson>;
};

export type CardEvent = {
  type: string;
  faces?: number[];
  up?: number;
  card?: number;
  blind?: boolean;
};

export type CardsView = CommonView & CardBoard;

export type Career = {
  level: Level | null;
  games_needed: number;
  gap: Gap | null;
};

export type Catalog = {
  games: CatalogGame[];
};

export type CatalogGame = {
  name: GameName;
  title: string;
  author: string;
  url: string;
  options: RuleOption[];
  presets: Preset[];
  bots: string[];
  most_players: number;
  guide: Guide;
  hidden_cards: boolean;
  default_names: string[];
};

export type Change = {
  cause: "luck" | "mistakes" | "for_bot" | "resigning";
  seat: number | null;
  size: number;
};

export type CommonView = {
  seat: number | null;
  mine: number | null;
  theirs: number | null;
  scores: number[];
  mover: number | null;
  legal: string[];
};

export type Costs = {
  own: number;
  easy: number;
  medium: number;
  hard: number;
  thumb: number;
};

export type Course = {
  rules: CourseRule[];
};

export type CourseRule = {
  key: string;
  title: string;
  sentence: string;
  why: string;
};

export type DeviceSeats = {
  rooms: HeldSeats[];
};

export type DiceBoard = {
  scrap: number;
  rolls: number;
  to_beat: number | null;
  to_come: number[];
  out: number[];
  playoff: boolean;
  stopping_wins: boolean;
  bust: boolean;
  turn: Turn | null;
};

export type DiceEvent = {
  type: string;
  faces?: number[];
};

export type DiceView = CommonView & DiceBoard;

export type EndingJson = {
  kind: string;
  seat: number;
  points: number;
};

export type Entry<V = View> = {
  seq: number;
  seat: number | null;
  event: GameEvent;
  view: V;
  line?: string | null;
};

export type Explored<V = View> = {
  view: V;
  rules: Record<string, any>;
  hint: Hint;
};

export type Figures = {
  outcomes: RollOutcome[];
  busts: number;
  bust_chance: Ratio;
  largest_roll: number;
  mean_safe_roll: number;
  break_even: number;
  survival: Ratio[];
  balance: Balance[];
  turns: AverageTurn[];
  best_stop: number;
  die_sides: number;
  double_at: number;
  goes: GoFigures[];
  trials: Record<string, number>;
};

export type GameEvent = DiceEvent | CardEvent | Undo;

export type GameName = "dice" | "cards";

export type Gap = {
  chance: number;
  is_unusual: boolean;
};

export type GoCell = {
  total: number;
  biggest: number;
  share: number;
};

export type GoFigures = {
  total: number;
  rider: number;
  need: number;
  doubled: boolean;
  pays: number;
  miss_points: number;
  chance: number;
  hits: number;
  gain: number;
};

export type GoMap = {
  cells: GoCell[];
};

export type Graph = {
  curve: Shape[];
  marks: Shape[];
};

export type Guide = {
  aim: string;
  sections: Section[];
  rulings: string[];
  pieces: Record<string, number | number[]>;
};

export type Habit = {
  name: string;
  sentence: string;
  loss: number;
  times: number;
};

export type Habits = {
  players: PlayerHabits[];
};

export type HeldRoom = {
  id: string;
  token: string | null;
};

export type HeldSeats = {
  id: string;
  tokens: (string | null)[];
  played_on: boolean;
};

export type Hint = {
  moves: HintMove[];
  sentence: string;
  notes: string[];
  hit: number | null;
  chances: Record<string, number>;
  against: HintMove[] | null;
  caveat: string;
  rule?: NamedRule | null;
};

export type HintMove = {
  move: string;
  chance: number;
  share: number;
  loss: number;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder";
  costly: boolean;
  name: string;
  sound: boolean;
  reason: string | null;
  loss_in_words?: string;
};

export type Invitation = {
  away?: string[];
  latest?: string;
  state: "open" | "yours" | "unknown" | "moved" | "left" | "freed" | "joined" | "used" | "replaced" | "cancelled" | "declined";
  seat: number | null;
  moves_seat: boolean;
  refusal: string | null;
};

export type Invite = {
  invite: string;
};

export type LastingHabit = {
  name: string;
  cost: number;
  times: number;
  games: number;
};

export type Level = {
  name: string;
  places: number[];
  thumb: number;
  games: number;
};

export type MainHabit = {
  habit: LastingHabit | null;
  too_soon: boolean;
};

export type MapStretch = {
  move: string;
  low: number;
  high: number | null;
};

export type MixedCard = {
  card: number;
  share: number;
  chance: number;
};

export type MixingFigures = {
  up: number;
  cards: MixedCard[];
  mixing: number;
  predictable: number;
};

export type Mode = "bot" | "screen" | "table" | "friend";

export type NamedRule = {
  game: string;
  key: string;
  sentence: string;
};

export type NewRoomReply = {
  id: string;
  tokens: (string | null)[];
  invite: string | null;
  mode: "bot" | "screen" | "table" | "friend";
  players: string[];
  names: string[];
  labels?: string[];
};

export type Operations = {
  move: { asked: { room: string; seq: number; move: string }; answer: Room };
  look: { asked: { room: string; since?: number | null }; answer: Room };
  undo: { asked: { room: string; seq: number }; answer: Room };
  resign: { asked: { room: string }; answer: Room };
  summarise: { asked: { rooms: HeldRoom[] }; answer: Summaries };
  catalog: { asked: Record<string, never>; answer: Catalog };
  guide: { asked: { game: string; rules?: Record<string, any> | null }; answer: Guide };
  solvable: { asked: { game: string; rules?: Record<string, any> | null }; answer: Solvable };
  tutorial: { asked: { game: string }; answer: Tutorial };
  create: { asked: { game?: string | null; first?: string | null; second?: string | null; players?: string[] | null; rules?: Record<string, any> | null; names?: (string | null)[] | null; scores?: number[] | null; toss?: boolean; table?: boolean; record?: string | null; key?: string | null; tally?: Tallied[]; draws?: number; colours?: (number | null)[] | null }; answer: NewRoomReply };
  rematch: { asked: { room: string; unfinished?: boolean; without?: string }; answer: Rematch };
  invitation: { asked: { room: string; invite: string; key?: string | null }; answer: Invitation };
  join: { asked: { room: string; invite: string; key?: string | null; name?: string | null; colour?: number | null }; answer: Seated };
  invite: { asked: { room: string; seat: number; same?: boolean }; answer: Invite };
  ask: { asked: { room: string; invite: string; name: string; key: string; withdraw?: boolean }; answer: Asked };
  admit: { asked: { room: string; seat: number; agree: boolean }; answer: null };
  agree_to_hints: { asked: { room: string; agree: boolean }; answer: Room };
  drop: { asked: { room: string; seq: number; seats: number[] }; answer: Room };
  free: { asked: { room: string; seat: number; name: string }; answer: Room };
  react: { asked: { room: string; name: "hello" | "nice" | "wow" | "ouch" | "laugh" | "thanks" }; answer: null };
  leave: { asked: { room: string }; answer: null };
  export: { asked: { room: string }; answer: string };
  export_many: { asked: { rooms: HeldRoom[] }; answer: Records };
  read_file: { asked: { file: Blob }; answer: RecordReply };
  advice: { asked: { room: string; seq?: number | null }; answer: Advice };
  explore: { asked: { game: string; rules?: Record<string, any> | null; mine?: number; theirs?: number; seat?: number | null; scrap?: number | null; hand?: number[] | null; table?: number[] | null; rider?: boolean }; answer: Explored };
  practise: { asked: { game: string; seed: number; habit?: string | null }; answer: Practice };
  course: { asked: { game: string }; answer: Course };
  drill: { asked: { game: string; rule: string; seed: number }; answer: Practice };
  daily: { asked: { game: string; date: string; number: number }; answer: Practice };
  review: { asked: { room: string; side?: number | null; shared?: boolean }; answer: Review };
  answer: { asked: { room: string; number: string; side?: number | null; shared?: boolean }; answer: Answer };
  habits: { asked: { room: string }; answer: Habits };
  main_habit: { asked: { games: Record<string, number[]>[] }; answer: MainHabit };
  career: { asked: { games: Costs[]; rolls: Rolls[] }; answer: Career };
  report: { asked: { room: string; side?: number | null; shared?: boolean }; answer: string };
  plain_figures: { asked: Record<string, never>; answer: Figures };
  opponent_figures: { asked: Record<string, never>; answer: OpponentFigures };
  mixing_figures: { asked: Record<string, never>; answer: MixingFigures };
  exact: { asked: { strategies: string[] }; answer: Shares };
  trial: { asked: { strategies: string[]; games: number }; answer: Trial };
  strategy_map: { asked: { seat: number; theirs: number }; answer: StrategyMap };
  go_map: { asked: Record<string, never>; answer: GoMap };
  seats: { asked: { keep?: HeldSeats[]; forget?: string[] }; answer: DeviceSeats };
  push_key: { asked: Record<string, never>; answer: PushKey };
  subscribe: { asked: { rooms: HeldRoom[]; subscription?: Subscription | null }; answer: null };
  reach: { asked: { advice?: boolean }; answer: Reach };
  qr: { asked: { text: string }; answer: QrCode };
};

export type OpponentFigures = {
  choices: RollOrStop[];
  perfect_first: number;
  twin: string;
  twin_first: number;
};

export type PlayOffer = {
  total: number;
  doubled: boolean;
  ending: EndingJson | null;
  steal: Steal | null;
};

export type PlayerHabits = {
  given_up: number;
  judged: number;
  unjudged: number;
  best_moves: number;
  best_turn: number;
  habits: Habit[];
  good_moves: number;
  outplayed?: boolean;
  costs?: Costs;
  rolls?: Rolls;
};

export type Practice<V = View> = {
  view: V;
  rules: Record<string, any>;
  position: Record<string, any>;
};

export type Preset = {
  name: string;
  title: string;
  rules: Record<string, number | boolean | string>;
};

export type PushKey = {
  key: string;
};

export type PushKeys = {
  p256dh: string;
  auth: string;
};

export type QrCode = {
  image: string;
};

export type Ratio = {
  top: number;
  bottom: number;
  value: number;
};

export type Reach = {
  reachable: boolean;
  url: string | null;
  lan_command?: string;
  site?: string;
};

export type Reaction = {
  name: "hello" | "nice" | "wow" | "ouch" | "laugh" | "thanks";
  at: number;
};

export type RecordReply = {
  game: GameName;
  rules: Record<string, any>;
  names: string[];
  scores: number[];
  over: boolean;
  winner: number | null;
  places?: number[];
  out?: number[];
  mode: "bot" | "screen" | "table" | "friend" | null;
  players: string[] | null;
  text: string;
  encoding: string | null;
  started: number | null;
  public_events: string[];
  solvable: boolean;
  labels: string[];
};

export type Records = {
  records: (string | null)[];
  seqs: (number | null)[];
};

export type Refusal = {
  error: string;
  line?: number;
};

export type Rematch = {
  id: string;
  seat: number;
};

export type Review<V = View> = {
  room: Summary;
  start: number;
  luck: number;
  mistakes: number[];
  end: number;
  split: Split;
  verdict: string;
  caveats: string[];
  covered: boolean;
  try_again: number[][];
  luckiest: (number | null)[];
  side: number;
  headers: string;
  view: V;
  sheet: SheetLine[];
  moves: ReviewMove<V>[];
  graph: Graph;
  opening: string[];
  changes: Change[];
};

export type ReviewMove<V = View> = {
  number: number;
  seat: number | null;
  line: string;
  move: string;
  chance: number;
  luck: number;
  loss: number;
  grade: "best" | "good" | "inaccuracy" | "mistake" | "blunder" | null;
  unjudged: boolean;
  hand: number[] | null;
  hint: Hint | null;
  event: GameEvent;
  view: V;
  name: string;
  remark: string;
  for_bot: boolean;
  loss_in_words?: string;
};

export type RiderJson = {
  card: number;
  blind: boolean;
  seat: number;
};

export type RollOrStop = {
  theirs: number;
  scrap: number;
  roll: number;
  stop: number;
};

export type RollOutcome = {
  faces: number[];
  sum: number;
  bust: boolean;
};

export type Rolls = {
  rolls: number;
  count: number;
  mean: number;
  variance: number;
};

export type Room<V = View> = {
  game: GameName;
  rules: Record<string, any>;
  names: string[];
  scores: number[];
  over: boolean;
  winner: number | null;
  places?: number[];
  out?: number[];
  empty?: number[];
  id: string;
  seq: number;
  reason: "target" | "draw" | "resigned" | null;
  mode: "bot" | "screen" | "table" | "friend";
  players: string[];
  seat: number | null;
  mover: number | null;
  waiting: boolean;
  absent: boolean[];
  rematch: string | null;
  people: boolean[];
  fingerprint: string | null;
  created: number;
  updated: number;
  head_start: number[];
  solvable: boolean;
  named: boolean[];
  colours: number[];
  preset: boolean;
  asking: boolean[];
  labels?: string[];
  challenges?: string[][] | null;
  legal: string[];
  can_undo: boolean;
  tally: number[];
  draws: number;
  connected: boolean[];
  hints: boolean[];
  hints_allowed: boolean;
  hints_asked_by: number | null;
  solving: Status | null;
  trouble: string | null;
  view: V;
  sheet: SheetLine[];
  log: Entry<V>[];
  seats: ("bot" | "empty" | "absent" | "seated" | "left")[];
  reactions: (Reaction | null)[];
  bench: Benched[];
};

export type RuleOption = {
  name: string;
  default: number | boolean | string;
  meaning: string;
  min?: number;
  max?: number;
  choices?: (number | boolean | string)[];
};

export type Seated = {
  seat: number;
  token: string;
};

export type Section = {
  name: string;
  heading: string;
  points: string[];
};

export type Shape = {
  tag: "polygon" | "polyline" | "circle" | "text";
  attributes: Record<string, string>;
  text: string;
  number: number;
  kind: string;
};

export type Shares = {
  shares: number[];
};

export type SheetLine = Turn;

export type Solvable = {
  refusal: string | null;
};

export type Split = {
  start: number;
  luck: number;
  own: number;
  others: number;
  end: number;
};

export type StakesJson = {
  total: number;
  rider: number;
  need: number;
  doubled: boolean;
  pays: number;
  miss_points: number;
  chance: number;
};

export type StakesRange = {
  low: StakesJson;
  high: StakesJson;
  most: number;
};

export type Status = {
  done: number;
  total: number;
  ahead: number;
};

export type Steal = {
  need: number;
  takes: number;
  chance: number;
};

export type StrategyMap = {
  seat: number;
  theirs: number;
  highest: number[];
  stretches: MapStretch[][];
};

export type Subscription = {
  endpoint: string;
  keys: PushKeys;
};

export type Summaries = {
  rooms: (Summary | null)[];
  damaged: string[];
  gone: string[];
  unseated: string[];
};

export type Summary = {
  game: GameName;
  rules: Record<string, any>;
  names: string[];
  scores: number[];
  over: boolean;
  winner: number | null;
  places?: number[];
  out?: number[];
  empty?: number[];
  id: string;
  seq: number;
  reason: "target" | "draw" | "resigned" | null;
  mode: "bot" | "screen" | "table" | "friend";
  players: string[];
  seat: number | null;
  mover: number | null;
  waiting: boolean;
  absent: boolean[];
  rematch: string | null;
  people: boolean[];
  fingerprint: string | null;
  created: number;
  updated: number;
  head_start: number[];
  solvable: boolean;
  named: boolean[];
  colours: number[];
  preset: boolean;
  asking: boolean[];
  labels?: string[];
  challenges?: string[][] | null;
};

export type Tallied = {
  name: string;
  wins: number;
  colour: number;
};

export type Trial = {
  wins: number[];
  first_wins: number;
};

export type Turn = {
  number: number;
  round: number;
  seat: number;
  sums: number[];
  last_roll: number[];
  points: number | null;
  score: number;
  bust: boolean;
};

export type Tutorial<V = View> = {
  rules: Record<string, any>;
  steps: TutorialStep<V>[];
};

export type TutorialStep<V = View> = {
  event: GameEvent | null;
  view: V;
  sheet: SheetLine[];
  say: string;
  move: string | null;
  why_not: string;
};

export type Undo = {
  type: "undo";
};

export type View = DiceView | CardsView;

export type Waiting = {
  waiting: true;
  solving: Status | null;
};
