"""Tables and families that several phones share, each through a log in the mailbox."""
