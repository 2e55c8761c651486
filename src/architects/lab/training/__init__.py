"""Teaching the value network by self-play. Internal.

`selfplay.py` turns games into lessons, `learning.py` learns from them, and `course.py` runs the two in turn.
"""
