# Given in place of the user's own settings, whose routes would take over a quick tunnel.
no-autoupdate: true
