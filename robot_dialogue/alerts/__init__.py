"""Takes alerts to a person, by a command or a notification service."""
