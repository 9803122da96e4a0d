//! HTTP and WebSocket, one task a session, and the embedded web app.
