"""Studying any position: its evaluation, the analysis board's moves, and the editor.

Internal, but for `architects.evaluate`.
"""
