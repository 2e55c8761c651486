"""Runs of bot games. Internal.

A `Plan` is cut into batches, which `batches.py` plays wherever `running.py` sends them, and `totals.py`
adds up. A game depends on the plan and its own number alone, so where it is played changes nothing.
"""
