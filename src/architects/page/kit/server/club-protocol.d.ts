/** What the server sends and accepts about clubs. Written by `python -m scripts.protocol_types`. */

export interface Attendee {
  person: string;
  name: string;
  present: boolean;
  has_phone: boolean;
  beginner: boolean;
  help: Help;
}

export interface CheckedIn {
  token: string;
  person: string | null;
  number: string | null;
}

export interface ClubLists {
  clubs: ListedClub[];
  deleted: ListedClub[];
}

export interface ClubPage {
  history: Step[];
  unconfirmed: UnconfirmedCheckIn[];
  next_date: string | null;
  notice: string;
  token_names: Record<string, string>;
  id: string;
  name: string;
  version: number;
  approve_all: boolean;
  organiser: boolean;
  beginner: boolean;
  organisers: ListedOrganiser[];
  roster: RosterRow[];
  seasons: Season[];
  season: number;
  ladder: LadderRow[];
  provisional_games: number;
  evenings: ListedEvening[];
  tonight: string | null;
  damaged_evenings: number;
  deleted_evenings: ListedEvening[];
  erased_at: number | null;
}

export interface EveningPage {
  next_date: string | null;
  notice: string;
  token_names: Record<string, string>;
  id: string;
  name: string;
  version: number;
  code: string | null;
  date: number;
  finished: boolean;
  deleted: boolean;
  club: ListedClub;
  approve_all: boolean;
  settings: EveningSettings;
  people: Attendee[];
  rounds: PairedRound[];
  teaching: TeachingTable[];
  classroom: string | null;
  standings: EveningStanding[];
  next_evening: string | null;
  now: number;
  roster: Named[];
  you: EveningYou;
}

export interface EveningSettings {
  rounds: number;
  table_size: number;
  rules: Record<string, boolean>;
  boxes: number;
  minutes: number | null;
  final_table: boolean;
  address: string | null;
}

export interface EveningStanding {
  person: string;
  name: string;
  rank: number;
  points: number;
  wins: number;
  score: number;
  games: number;
  final_place: number | null;
  present: boolean;
}

export interface EveningYou {
  history: Step[];
  unconfirmed: UnconfirmedCheckIn[];
  organiser: boolean;
  person: string | null;
  seat: OwnSeat | null;
  praise: Praise | null;
  known_as: Named | null;
  is_anothers: boolean;
  request: NameRequest | null;
  lost: "declined" | "moved" | null;
  requests: NameRequest[];
  newcomers: number;
}

export interface Feat {
  kind: string;
  count: number;
}

export interface GameUnderWay {
  round: number;
  table: number;
  scores: number[];
  stages: number[];
  to_move: number | null;
  connected: boolean[];
}

export interface HeadToHead {
  person: string;
  name: string;
  games: number;
  ahead: number;
  behind: number;
}

export interface Help {
  simple?: boolean;
  hints?: boolean | null;
  head_start?: string | null;
}

export interface LadderRow {
  person: string;
  name: string;
  rating: number;
  uncertainty: number;
  provisional: boolean;
  games: number;
  wins: number;
  evenings: number;
  accuracy: number | null;
  reviewed: number;
  rank: number;
}

export interface ListedClub {
  id: string;
  name: string;
}

export interface ListedEvening {
  id: string;
  name: string;
  date: number;
  finished: boolean;
  people: number;
  results?: number;
}

export interface ListedOrganiser {
  id: string;
  name: string | null;
  since: number;
  yours: boolean;
}

export interface LiveScores {
  tables: GameUnderWay[];
}

export interface NameRequest {
  person: string;
  name: string;
  number: string;
}

export interface Named {
  person: string;
  name: string;
}

export interface Organised {
  club: string;
  token: string | null;
}

export interface OwnSeat {
  round: number;
  table: number;
  seat: number;
}

export interface PairedRound {
  started: boolean;
  ends_at: number | null;
  tables: PairedTable[];
}

export interface PairedSeat {
  person: string;
  name: string;
  wonder: string;
}

export interface PairedTable {
  seats: PairedSeat[];
  mode: "phone" | "box";
  final: boolean;
  cancelled: boolean;
  game_table: string | null;
  result: TableResult | null;
}

export interface PersonPage {
  person: string;
  name: string;
  games: number;
  wins: number;
  best_score: number | null;
  mean_score: number | null;
  places: number[];
  wonders: WonderFigures[];
  sizes: SizeFigures[];
  yours: boolean;
  beginner: boolean;
  club: ListedClub;
  season: Rating | null;
  rivals: HeadToHead[];
  ratings: RatingPoint[];
  recent: PlayedGame[];
  damaged_evenings: number;
}

export interface PlayedGame {
  evening: string;
  date: number;
  game: string | null;
  seat: number;
  seats: PlayedSeat[];
}

export interface PlayedSeat {
  person: string;
  name: string;
  wonder: string;
  score: number;
  place: number;
}

export interface Praise {
  wonder: string | null;
  feats: Feat[];
}

export interface Rating {
  rating: number;
  uncertainty: number;
  provisional: boolean;
  games: number;
  wins: number;
  evenings: number;
  accuracy: number | null;
  reviewed: number;
}

export interface RatingPoint {
  date: number;
  season: number;
  rating: number;
  uncertainty: number;
}

export interface Report {
  scores: number[];
  stages: number[] | null;
  source: "game" | "member" | "organiser";
  by: string | null;
  at: number;
}

export interface RosterRow {
  person: string;
  name: string;
  has_player: boolean;
}

export interface Season {
  number: number;
  name: string;
  started: number;
}

export interface Seated {
  table: string;
  token: string | null;
}

export interface SizeFigures {
  games: number;
  wins: number;
  fair_wins: number;
  size: number;
}

export interface Step {
  step: number;
  action: string;
  names: string[];
  count: number;
  evening: string | null;
  round: number | null;
  table: number | null;
  at: number;
  undone: boolean;
}

export interface Stored {
  version: number;
  disputed: boolean;
}

export interface TableResult {
  scores: number[];
  stages: number[] | null;
  source: "game" | "member" | "organiser";
  by: string | null;
  at: number;
  places: number[];
  points: number[];
  parts: Record<string, number>[] | null;
  game: string | null;
  marks: ("cover" | "hints")[];
  counts: boolean;
  undecided: boolean;
  people_corrected: boolean;
  earlier: Report[];
  disputes: Report[];
}

export interface TeachingTable {
  seats: PairedSeat[];
  mode: "phone" | "box";
  final: boolean;
  cancelled: boolean;
  game_table: string | null;
  result: TableResult | null;
  teacher: Named | null;
  ended: boolean;
}

export interface UnconfirmedCheckIn {
  person: string;
  name: string;
  number: string;
  evening: string;
  at: number;
}

export interface WonderFigures {
  games: number;
  wins: number;
  fair_wins: number;
  wonder: string;
}

export interface AddOrganiser {
  type: "add_organiser";
  person: string;
}

export interface AddPeople {
  type: "add";
  names?: string[];
  beginners?: string[];
}

export interface AnswerRequest {
  type: "answer";
  number: string;
  allow: boolean;
}

export interface CancelTable {
  round: number;
  table: number;
  type: "cancel";
}

export interface ChangeClub {
  type: "settings";
  name?: string | null;
  approve_all?: boolean | null;
}

export interface ChangeEvening {
  type: "settings";
  settings: ChangedOptions;
}

export interface ChangedOptions {
  name?: string;
  date?: number | null;
  rounds?: number | null;
  table_size?: number;
  rules?: string | Record<string, boolean>;
  boxes?: number;
  minutes?: number | null;
  final_table?: boolean;
  address?: string | null;
}

export interface CheckIn {
  person?: string | null;
  name?: string | null;
  key?: string | null;
  beginner?: boolean;
}

export interface ConfirmCheckIns {
  type: "confirm";
  numbers: string[];
}

export interface CorrectPerson {
  round: number;
  table: number;
  type: "person";
  seat: number;
  person?: string | null;
  name?: string | null;
  whole_evening?: boolean;
}

export interface Decide {
  round: number;
  table: number;
  type: "counts";
  counts: boolean;
}

export interface DeleteClub {
  type: "delete";
  deleted?: boolean;
}

export interface DeleteEvening {
  type: "delete";
  deleted?: boolean;
}

export interface EndTeaching {
  type: "taught";
  table: number;
  ended?: boolean;
}

export interface Finish {
  type: "finish";
  finished?: boolean;
}

export interface FormTable {
  type: "form";
  people: string[];
  mode?: "phone" | "box";
  wonders?: string[] | null;
}

export interface MergePeople {
  type: "merge";
  person: string;
  into: string;
}

export interface NameTokens {
  type: "token_names";
  names: Record<string, string>;
}

export interface NewEvening {
  name?: string;
  date?: number | null;
  rounds?: number | null;
  table_size?: number;
  rules?: string | Record<string, boolean>;
  boxes?: number;
  minutes?: number | null;
  final_table?: boolean;
  address?: string | null;
  people?: string[];
  key?: string | null;
}

export interface NewSeason {
  type: "season";
  name?: string;
}

export interface Pair {
  type: "pair";
  force?: boolean;
  round?: number | null;
}

export interface Place {
  type: "place";
  person: string;
  table: number | null;
  teaching?: boolean;
}

export interface ReleaseName {
  type: "release";
}

export interface RemoveOrganiser {
  type: "remove_organiser";
  organiser: string;
}

export interface RemovePerson {
  type: "remove";
  person: string;
}

export interface RenamePerson {
  type: "rename";
  person: string;
  name: string;
}

export interface SeatCount {
  built?: string[];
  blue_3?: number;
  blue_cat?: number;
  victories?: number;
  tokens?: string[];
  cat?: boolean;
  other?: number;
}

export interface SendResult {
  round: number;
  table: number;
  type: "result" | "report";
  scores?: number[] | null;
  stages?: number[] | null;
  count?: SeatCount[] | null;
  wonders?: string[] | null;
}

export interface SetBeginner {
  type: "beginner";
  beginner: boolean;
  person?: string | null;
}

export interface SetHelp {
  simple?: boolean;
  hints?: boolean | null;
  head_start?: string | null;
  type: "help";
  person: string;
  restart?: boolean;
}

export interface SetMode {
  round: number;
  table: number;
  type: "mode";
  mode: "phone" | "box";
}

export interface SetNotice {
  type: "notice";
  next_date?: string | null;
  notice?: string;
}

export interface SetPresent {
  type: "present";
  present: boolean;
  person?: string | null;
}

export interface SetTeacher {
  type: "teacher";
  table: number;
  person: string | null;
}

export interface SetTimer {
  type: "timer";
  seconds: number | null;
}

export interface ShowLesson {
  type: "lesson";
  classroom: string | null;
}

export interface StartRound {
  type: "start";
}

export interface Swap {
  type: "swap";
  people: string[];
}

export interface Teach {
  type: "teach";
  people: string[];
  teacher?: string | null;
  plays?: boolean;
  mode?: "phone" | "box";
}

export interface TurnAwayNewcomers {
  type: "turn_away";
}

export interface Undo {
  type: "undo";
  step?: number | null;
  undone?: boolean;
}

export interface UnlinkPlayer {
  type: "unlink";
  person: string;
}

export interface Unpair {
  type: "unpair";
  round: number;
}

export interface WithdrawResult {
  round: number;
  table: number;
  type: "withdraw";
}
