/** What the server sends about players. `players/live/account.py` builds it. */

import type { Text } from "../../kit/i18n.js";

export interface Person {
  player: string;
  name: string | null;
  face?: string;
}

/** A player as the server's own computer lists them. */
export interface ListedPlayer extends Person {
  games: number;
  seen_at: number;
  is_helper: boolean;
}

export interface Arrival {
  id: string;
  label: Text;
  way_in: "first" | "key" | "link" | "device" | "computer" | "helper" | "merge";
  created_at: number;
}

export interface Device extends Arrival {
  seen_at: number;
  knows_key: boolean;
}

export interface AccountDocument extends Person {
  games: number;
  is_blank: boolean;
  has_seen_key: boolean;
  is_helper: boolean;
  is_public: boolean;
  device: string;
  devices: Device[];
  arrivals: Arrival[];
  requests: { id: string; label: Text }[];
}
