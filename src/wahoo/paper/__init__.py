"""Rule sheets and drilling templates."""
