/** All of the player's games, month by month, of every kind or of one. */

import { currentAddress } from "../../kit/base-path.js";
import { formatTime } from "../../kit/dates.js";
import { h, redraw } from "../../kit/drawing/draw.js";
import { t } from "../../kit/i18n.js";
import { requestAsPlayer } from "../../kit/server/players.js";
import { latestOnly } from "../../kit/timing.js";
import { clubPanel } from "../../shared/club/widgets.js";
import { numberUpTo } from "../../shared/replay/stored-game.js";
import { button, pageUnder, segmented } from "../../ui/controls.js";
import { mountTitled, setAddress } from "../../ui/router.js";
import { toastFailure } from "../../ui/toast.js";
import { gameList } from "./game-list.js";
import "./profile.css";

/** @import { MyGame, MyGames } from "../../kit/server/my-protocol.js" */

const KINDS = ["bots", "friends", "club", "box"];
const GAMES_AT_ONCE = 50;
/** The most that the server lists in one answer. */
const MOST_AT_ONCE = 1000;

/** @type {import("../../ui/router.js").Screen} */
export async function show(root, { signal }) {
  // The address keeps the kind and the list's length, so that Back from a replay returns to the same place.
  const asked = new URLSearchParams(currentAddress().search);
  let kind = KINDS.find((each) => each === asked.get("kind")) ?? "";
  /** @type {MyGames} */
  let list = { games: [], more: null, kinds: {} };
  const latest = latestOnly(signal);

  /** @type {(wanted: string, count: number, before?: string | null) => Promise<void>} */
  const load = async (wanted, count, before) => {
    const ofKind = wanted ? { kind: wanted } : undefined;
    const atOnce = `${Math.min(Math.max(count, GAMES_AT_ONCE), MOST_AT_ONCE)}`;
    const [query, asking] = [
      new URLSearchParams({ ...ofKind, count: atOnce, ...(before && { before }) }),
      latest(),
    ];
    const found = await requestAsPlayer(`/me?${query}`, { signal });
    if (!found || asking.aborted) return;
    [kind, list] = [wanted, { ...found, games: [...(before ? list.games : []), ...found.games] }];
    setAddress(`/me/games?${new URLSearchParams({ ...ofKind, count: `${list.games.length}` })}`);
    redraw();
  };
  await load(kind, numberUpTo(asked.get("count"), MOST_AT_ONCE) ?? 0);

  const draw = () => {
    const months = byMonth(list.games).map(([month, games]) =>
      clubPanel(
        month,
        gameList(games, () => load(kind, list.games.length)),
      ),
    );
    return pageUnder(
      { href: "/me", name: t("me.title") },
      t("me.games"),
      kindFilter(list, kind, (wanted) => load(wanted, 0).catch(toastFailure)),
      months.length > 0 ? months : clubPanel(null, h("p", null, t("person.no_games"))),
      list.more && button("me.older", "down", () => load(kind, 0, list.more)),
    );
  };
  mountTitled(root, "me.games", draw, signal);
}

/** @type {(list: MyGames, value: string, onchange: (kind: string) => unknown) => Child} */
function kindFilter({ kinds }, value, onchange) {
  const all = Object.values(kinds).reduce((sum, count) => sum + count, 0);
  if (all === 0) return null;
  /** @type {[string, Child][]} */
  const options = ["", ...KINDS.filter((kind) => kinds[kind] || kind === value)].map((kind) => [
    kind,
    [t(`me.kind.${kind || "all"}`), h("small", null, kind ? (kinds[kind] ?? 0) : all)],
  ]);
  const filter = segmented({ name: "kind", label: t("me.kind"), options, value, onchange });
  return h("div", { class: "unlabelled me-kinds" }, filter);
}

/** @param {MyGame[]} games */
function byMonth(games) {
  /** @type {Map<number, MyGame[]>} */
  const months = new Map();
  for (const game of games) {
    const date = new Date(1000 * game.finished);
    const month = 12 * date.getFullYear() + date.getMonth();
    months.set(month, [...(months.get(month) ?? []), game]);
  }
  const name = (/** @type {MyGame} */ game) => formatTime(game.finished, { year: "numeric", month: "long" });
  return [...months.values()].map((some) => /** @type {[string, MyGame[]]} */ ([name(some[0]), some]));
}
