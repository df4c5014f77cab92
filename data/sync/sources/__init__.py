"""The feeds of games. Each module here that has a SOURCE is one."""

from importlib import import_module
from pkgutil import iter_modules

from data.sync.sources.source import Source

_modules = (import_module(f"{__name__}.{found.name}") for found in iter_modules(__path__))
SOURCES: dict[str, Source] = {module.SOURCE.name: module.SOURCE for module in _modules if hasattr(module, "SOURCE")}
