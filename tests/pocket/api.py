"""Uses the application from inside a page of the edition, by the page's own requests and sockets."""

from tests.browser.devices import LONG_PATIENCE_MS, awaited, wait_for

# `window.seat` is a socket at one table: `state` is the latest that the page was sent, and `log` its events.
_SIT_DOWN = """async (table) => {
  const token = architects["kit/server/players.js"].currentPlayer().token;
  window.seat?.socket.close();
  const socket = architects["kit/server/api.js"].openSocket(`/tables/${table}/socket`);
  const seat = (window.seat = { socket, log: [], onState() {}, onAnswer() {} });
  seat.move = () => new Promise((resolve) => {
    const { id, step, view } = seat.state.game;
    const move = view.moves[step % view.moves.length];
    seat.onAnswer = resolve;
    socket.send(JSON.stringify({ type: "move", id: step + 1, game: id, step, move }));
  });
  seat.untilAsked = () => new Promise((resolve) => {
    seat.onState = ({ view }) => (view.is_over || view.moves.length) && resolve(!view.is_over);
    seat.onState(seat.state.game);
  });
  await new Promise((resolve, reject) => {
    socket.onopen = () => socket.send(JSON.stringify({ type: "hello", token }));
    socket.onclose = ({ code }) => reject(new Error(`closed with ${code}`));
    socket.onmessage = ({ data }) => {
      const message = JSON.parse(data);
      if (["ack", "refused"].includes(message.type)) seat.onAnswer(message);
      if (message.type !== "state") return;
      seat.state = message;
      seat.log = [...seat.log.slice(0, message.game.events_from), ...message.game.events];
      window.onShown?.(seat);
      seat.onState(message.game);
      resolve();
    };
  });
  return seat.log;
}"""


def call(page, route, body=None):
    """A request as the device's player, who is made if need be."""
    wait_for(page, "() => Boolean(window.architects?.['kit/server/players.js'])")
    ask = (
        "([route, body]) => architects['kit/server/players.js'].requestAsPlayer(route, body ? { body } : {})"
    )
    return awaited(page, ask, [route, body], LONG_PATIENCE_MS)


def sit_down(page, table):
    """Opens the table's socket, and returns the game's events so far."""
    wait_for(page, "() => Boolean(window.architects?.['kit/server/players.js'].currentPlayer())")
    return awaited(page, _SIT_DOWN, table, LONG_PATIENCE_MS)


def start_game(page, *bots):
    """Opens a table against these bots, sits down at it, and returns its id."""
    seats = [{"name": "Mei"}, *({"bot": bot} for bot in bots)]
    table = call(page, "/tables", {"seats": seats, "settings": {"pace": "instant"}, "start": True})["table"]
    sit_down(page, table)
    return table


def move(page):
    """Waits to be asked, moves, and returns the answer: an "ack" or a "refused"."""
    return awaited(page, "async () => (await seat.untilAsked()) && seat.move()")


def play_out(page):
    """Returns the game's id."""
    awaited(page, "async () => { while (await seat.untilAsked()) await seat.move(); }", ms=LONG_PATIENCE_MS)
    return page.evaluate("seat.state.game.id")


def shown_log(page):
    """The game's events, once the player is asked."""
    return awaited(page, "() => seat.untilAsked().then(() => seat.log)")
