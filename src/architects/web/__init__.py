"""The web server: HTTP and WebSocket routes, and their guards. Internal; docs/protocol.md is the contract."""
