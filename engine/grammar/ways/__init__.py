"""How the binder goes through each sort of node."""
