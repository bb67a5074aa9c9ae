"""The application: rooms, seats, who may see what, and every payload. It needs no server.

Start with `operations.py`, which lists all that a client can ask.
"""
