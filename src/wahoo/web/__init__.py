"""HTTP and WebSocket routes, pages and their static files."""
