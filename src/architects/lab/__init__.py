"""Simulations, reports, training and environments.

Only `policies` and the environments (`gymnasium`, `pettingzoo`, `openspiel` and `batched`) are public.
"""
