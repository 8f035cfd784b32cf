"""Makes PyInstaller bundle the C library, which no import statement leads it to."""

from PyInstaller.utils.hooks import collect_dynamic_libs

binaries = collect_dynamic_libs("snisnet")
