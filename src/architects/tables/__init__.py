"""Tables where people and bots play: seats, hosts, clocks and storage. Internal.

`TableService` is the way in. Nothing here knows of HTTP.
"""
