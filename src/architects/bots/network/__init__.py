"""The value network: from what a seat may see, every seat's chance of winning. Internal.

`inputs.py` says what it is told, `layers.py` what it does with that, and `files.py` where its weights live.
"""
