"""Phrases, keywords and effects register themselves, so a new family is a new file and nothing else."""

import importlib
import pkgutil


def import_all(package: str) -> None:
    """Import every module of a package, and of the packages inside it."""
    for module in pkgutil.walk_packages(importlib.import_module(package).__path__, f"{package}."):
        importlib.import_module(module.name)
