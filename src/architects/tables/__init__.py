"""Tables where people and bots play. `live.service.TableService` is the way in; it knows nothing of HTTP."""
