"""The carrier for a network: listening, the guard and its limits, and sockets."""
