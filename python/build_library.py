"""The build hook that compiles the library into the wheel. docs/python.md lists its variables."""

from __future__ import annotations

import json
import os
import shutil
import subprocess
from pathlib import Path
from typing import Any

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

# The file name that _library.py loads on every system. Windows accepts any suffix.
LIBRARY = "libsnisnet.so"


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data["tag"] = f"py3-none-{wheel_platform()}"
        build_data["pure_python"] = False
        library = os.environ.get("SNISNET_WHEEL_LIBRARY") or build_library(Path(self.root))
        if version == "editable":
            shutil.copy(library, Path(self.root, "python", "snisnet", LIBRARY))
        else:
            build_data["force_include"][library] = f"snisnet/{LIBRARY}"


def wheel_platform() -> str:
    if "SNISNET_WHEEL_PLATFORM" in os.environ:
        return os.environ["SNISNET_WHEEL_PLATFORM"]
    if "CARGO_BUILD_TARGET" in os.environ:
        raise SystemExit("with CARGO_BUILD_TARGET, set SNISNET_WHEEL_PLATFORM too")
    # Only an audit tool can vouch for the manylinux and musllinux tags, so skip them.
    tag = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
    # A 32-bit system on a 64-bit kernel, such as Raspberry Pi OS, reports armv8l, which older
    # versions of pip do not know.
    return tag.replace("armv8l", "armv7l")


def build_library(root: Path) -> str:
    cargo = shutil.which(os.environ.get("CARGO", "cargo"))
    if cargo is None:
        raise SystemExit("building snisnet takes Rust, and cargo is not on PATH")
    # Use a separate folder, or this build would replace the one that `make` made with more
    # features.
    folder = Path(os.environ.get("CARGO_TARGET_DIR", "target"), "python")
    command = [
        *(cargo, "rustc", "--locked", "--lib", "--crate-type=cdylib", "--no-default-features"),
        f"--profile={os.environ.get('SNISNET_PROFILE', 'release')}",
        f"--target-dir={folder}",
        "--message-format=json-render-diagnostics",
    ]
    reports = map(json.loads, subprocess.check_output(command, cwd=root).splitlines())
    files: list[str] = [file for report in reports for file in report.get("filenames", ())]
    # The crate itself is built last, after any procedural macro.
    return next(file for file in reversed(files) if file.endswith((".so", ".dylib", ".dll")))
