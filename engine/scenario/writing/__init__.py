"""A Scenario in plain sentences, for the player to check. They parse back to the same Scenario."""
