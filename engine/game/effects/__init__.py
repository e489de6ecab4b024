"""How each one-shot effect is carried out, a file for each family of `engine.model.effects`."""
