"""Reads and replaces the database that the edition keeps in a browser."""

import base64
import sqlite3
from contextlib import closing

from tests.browser.devices import awaited
from tests.pocket.host import BASE_PATH

_WITH_STORE = """async ([name, argument]) => {
  const opening = indexedDB.open(name, 1);
  opening.onupgradeneeded = () => opening.result.createObjectStore("records");
  await new Promise((opened) => (opening.onsuccess = opened));
  const transaction = opening.result.transaction("records", "readwrite");
  const request = (WORK)(transaction.objectStore("records"), argument);
  await new Promise((done) => (transaction.oncomplete = done));
  opening.result.close();
  return [request?.result].flat().map((page) => page && btoa(String.fromCharCode(...page)));
}"""
_NAME = f"architects-database:{BASE_PATH}"


def in_store(page, name, work, argument=None):
    """`work` is a JavaScript function of the named database's object store, and of the argument."""
    return awaited(page, _WITH_STORE.replace("WORK", work), [name, argument])


def stored_database(page):
    """A connection to a copy of it."""
    work = "(store) => store.getAll(IDBKeyRange.bound(0, 1e9))"
    pages = in_store(page, _NAME, work)
    connection = sqlite3.connect(":memory:")
    connection.deserialize(b"".join(map(base64.b64decode, pages)))
    return closing(connection)


def is_sound(page):
    with stored_database(page) as connection:
        return connection.execute("PRAGMA integrity_check").fetchall() == [("ok",)]


def change_records(page, work, argument=None):
    in_store(page, _NAME, work, argument)


def store_database(page, connection):
    """Call it on a page of the host that does not run the edition."""
    work = """(store, text) => {
      const bytes = Uint8Array.from(atob(text), (character) => character.charCodeAt(0));
      for (let at = 0; at < bytes.length; at += 4096) store.put(bytes.slice(at, at + 4096), at / 4096);
    }"""
    text = base64.b64encode(connection.serialize()).decode()
    change_records(page, work, text)
