"""Play, learn and study 7 Wonders: Architects."""
