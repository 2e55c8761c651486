"""Tables in a running server: rooms, timers, bots' turns and the coach's queues. Internal."""
