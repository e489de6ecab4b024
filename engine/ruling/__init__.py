"""From a Scenario to a Ruling: play it, explore the choices, answer, explain."""
