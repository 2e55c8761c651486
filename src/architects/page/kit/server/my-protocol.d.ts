/** What the server sends about a player's results. Written by `python -m scripts.protocol_types`. */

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

export interface LevelRecord {
  games: number;
  won: number;
  helped: number;
  crown: "won" | "helped" | null;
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
  mark: "practice" | "family" | "shared" | null;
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

export interface Rival {
  name: string | null;
  bot: string | null;
  games: number;
  ahead: number;
  behind: number;
}

export interface SizeFigures {
  games: number;
  wins: number;
  fair_wins: number;
  size: number;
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
