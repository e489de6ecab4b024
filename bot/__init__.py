"""Everything around the engine: card data, the command line and Discord."""
