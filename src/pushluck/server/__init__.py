"""The application on a host: HTTP, sockets, limits, cookies and SQL."""
