"""The rules engine: pure, with no network, disk, clock or Discord."""
