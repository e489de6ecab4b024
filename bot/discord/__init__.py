"""The Discord bot: its client, its commands, and what it keeps for servers."""
