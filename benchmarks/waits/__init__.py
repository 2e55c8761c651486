"""The waits of every feature through every interface. See `__main__.py`."""
