"""The HTTP and WebSocket face of the tables, and the page. Internal; docs/protocol.md is the contract."""
