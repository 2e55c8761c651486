/** What the server sends about a player's results. Written by `python -m scripts.protocol_types`. */

export interface Attempt {
  done: number;
  total: number;
  next: string | null;
  challenge: ShownChallenge;
  progress: Progress;
  step: number;
}

export interface Bout {
  bots: string[];
  outcome: "won" | "helped" | "midfield" | "lost";
}

export interface CareerFigures {
  games: number;
  wins: number;
  best_score: number | null;
  mean_score: number | null;
  places: number[];
  wonders: WonderFigures[];
  sizes: SizeFigures[];
}

export interface ChallengesLine {
  done: number;
  total: number;
  next: string | null;
}

export interface ChallengesPage {
  done: number;
  total: number;
  next: string | null;
  challenges: ListedChallenge[];
}

export interface Comparison {
  rows: Standing[];
  people: number;
  levels_beaten: number | null;
  has_levels: boolean;
}

export interface CurrentEvening {
  id: string;
  club: string;
}

export interface DealLine {
  day: string;
  wonders: string[];
  bot: string;
  table: string | null;
  game: string | null;
  score: ShownScore | null;
  counts: boolean;
}

export interface DealPage {
  day: string;
  wonders: string[];
  bot: string;
  table: string | null;
  game: string | null;
  score: ShownScore | null;
  counts: boolean;
  streak: number;
  today: string;
  seconds_left: number;
  longest_streak: number;
  tries: ShownTry[];
  comparison: Comparison | null;
  days: DealLine[];
  has_earlier: boolean;
}

export interface Finisher {
  name: string | null;
  bot: string | null;
  wonder: "alexandria" | "babylon" | "ephesus" | "giza" | "halicarnassus" | "olympia" | "rhodes" | null;
  score: number;
  place: number;
}

export interface Form {
  accuracies: GameAccuracy[];
  weaknesses: Weaknesses;
  waiting: number;
}

export interface GameAccuracy {
  game: string;
  seat: number;
  finished: number;
  accuracy: number;
}

export interface Goal {
  measure: string;
  need: number;
}

export interface GoalProgress {
  measure: string;
  need: number;
  have: number;
  status: "open" | "met" | "missed";
}

export interface Home {
  games: number;
  last_bots: (string | null)[];
  plan: string;
  opponents: Opponents;
  deal: TodaysDeal;
  deal_ends: number;
  puzzles: WaitingPuzzles;
  challenges: ChallengesLine;
  clubs: ListedClub[];
  evening: CurrentEvening | null;
}

export interface LevelRecord {
  games: number;
  won: number;
  helped: number;
  crown: "won" | "helped" | null;
}

export interface ListedChallenge {
  id: string;
  wonder: string;
  rank: number;
  bots: string[];
  is_ending: boolean;
  goals: Goal[];
  game: string | null;
  table: string | null;
}

export interface ListedClub {
  id: string;
  name: string;
}

export interface MyGame {
  game: string;
  finished: number;
  kind: "bots" | "friends" | "club" | "box" | null;
  wonder: string | null;
  score: number;
  place: number;
  seat: number;
  seats: Finisher[];
  mark: "practice" | "family" | "shared" | "teaching" | "beginner" | null;
  helped: boolean;
  occasion: string | null;
  recorded: boolean;
  has_pad: boolean;
}

export interface MyGames {
  games: MyGame[];
  more: string | null;
  kinds: Record<string, number>;
}

export interface MyOpponents {
  levels: Record<string, LevelRecord>;
  crowns: number;
  next: string;
  bout: Bout | null;
}

export interface MyPage {
  games: MyGame[];
  more: string | null;
  kinds: Record<string, number>;
  name: string | null;
  career: CareerFigures;
  streak: number;
  bests: PersonalBest[];
  people: Rival[];
  animals: Rival[];
  opponents: Opponents;
  form: Form;
}

export interface Opponents {
  levels: Record<string, LevelRecord>;
  crowns: number;
  next: string;
}

export interface PersonalBest {
  what: string;
  value: number;
  game: MyGame;
}

export interface Progress {
  goals: GoalProgress[];
  status: "open" | "met" | "missed";
}

export interface Rival {
  name: string | null;
  bot: string | null;
  games: number;
  ahead: number;
  behind: number;
}

export interface ShownChallenge {
  id: string;
  wonder: string;
  rank: number;
  bots: string[];
  is_ending: boolean;
  goals: Goal[];
}

export interface ShownScore {
  own: number;
  rival: number;
  won: boolean;
}

export interface ShownTry {
  game: string;
  table: string | null;
  score: ShownScore | null;
  counts: boolean;
  imported: boolean;
}

export interface SizeFigures {
  games: number;
  wins: number;
  fair_wins: number;
  size: number;
}

export interface Standing {
  place: number | null;
  bot: string | null;
  name: string | null;
  face: string | null;
  you: boolean;
  game: string | null;
  score: ShownScore;
}

export interface TodaysDeal {
  day: string;
  wonders: string[];
  bot: string;
  table: string | null;
  game: string | null;
  score: ShownScore | null;
  counts: boolean;
  streak: number;
}

export interface WaitingPuzzles {
  due: number;
  daily: boolean | null;
}

export interface Weakness {
  theme: string;
  slips: number;
  loss: number;
}

export interface Weaknesses {
  games: number;
  accuracy: number | null;
  themes: Weakness[];
}

export interface WonderFigures {
  games: number;
  wins: number;
  fair_wins: number;
  wonder: string;
}
