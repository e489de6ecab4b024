"""From a player's words to a Scenario: who is playing, what is there, what is done and what is asked."""
