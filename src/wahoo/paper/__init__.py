"""Pictures of the board, rule sheets and drilling templates."""
