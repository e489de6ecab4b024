"""What players and objects do, a file for each family of effects."""
