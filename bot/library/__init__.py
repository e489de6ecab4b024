"""Cards, rulings, rules and policy: fetched from Scryfall and Wizards, kept in SQLite, and looked up."""
