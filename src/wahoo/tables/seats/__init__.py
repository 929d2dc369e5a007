"""Who sits where at a table, what each may do, and whom the table waits for."""
