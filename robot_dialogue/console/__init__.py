"""The operator's console: a page on loopback that follows and controls a conversation."""
