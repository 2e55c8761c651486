"""Simulations, reports, training and environments.

Internal, but for the three environments: `pettingzoo`, `openspiel` and `batched`, and for `policies`.
"""
