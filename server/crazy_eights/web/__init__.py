"""The HTTP routes and the WebSocket: Starlette on uvicorn."""
