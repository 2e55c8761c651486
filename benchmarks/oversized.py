"""Processor time to refuse each oversized body, under a 2 GB cap: python -m benchmarks.oversized"""

import resource
import statistics
import time

from benchmarks.crowd import process_seconds
from tests.support import bodies
from tests.support.client import open_table
from tests.support.club import ClubDevice
from tests.support.server import Server


def main() -> None:
    refusals = []
    with Server(requests_per_minute=100_000, new_tables_per_minute=100_000) as server:
        resource.prlimit(server.process.pid, resource.RLIMIT_AS, (2**31, 2**31))
        table, club = open_table(server), ClubDevice.found(server).open_evening()
        time.sleep(10)  # The server loads its bots meanwhile.
        room = server.http.post("/api/v1/classrooms", json={"key": "k" * 32, "seats": 2}).json()
        places = {"table": table.table, "club": club.club, "evening": club.evening, **room}
        for address, body in bodies.oversized_bodies(**places):
            token = table.token if "/tables/" in address else club.token
            before = process_seconds(server.process.pid)
            answer = server.http.post(address, content=body, headers={"Authorization": f"Bearer {token}"})
            seconds = process_seconds(server.process.pid) - before
            refusals.append((seconds, address, len(body), answer.json()["error"]["key"], body[:60]))
    print(f"{len(refusals)} bodies, median {1000 * statistics.median(each[0] for each in refusals):.1f} ms")
    for seconds, *about in sorted(refusals, reverse=True)[:10]:
        print(f"{1000 * seconds:5.0f} ms", *about)


if __name__ == "__main__":
    main()
