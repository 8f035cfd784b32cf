"""The build hook that puts the library, the tool and their licence notices into the wheel.

docs/python.md lists its variables.
"""

from __future__ import annotations

import json
import os
import re
import shutil
import subprocess
from pathlib import Path
from typing import Any, NamedTuple

from hatchling.builders.hooks.plugin.interface import BuildHookInterface
from packaging.tags import platform_tags

# The file name that _library.py loads on every system. Windows accepts any suffix.
LIBRARY = "libsnisnet.so"
CARGO = os.environ.get("CARGO", "cargo")
RUSTC = os.environ.get("RUSTC", "rustc")


class Parts(NamedTuple):
    library: Path
    tool: Path
    notices: Path


class LibraryHook(BuildHookInterface):  # type: ignore[type-arg]
    def initialize(self, version: str, build_data: dict[str, Any]) -> None:
        build_data["tag"] = f"py3-none-{wheel_platform()}"
        build_data["pure_python"] = False
        root, prefix = Path(self.root), os.environ.get("SNISNET_WHEEL_PREFIX")
        parts = installed(root / prefix) if prefix else build(root)

        build_data["shared_scripts"][str(parts.tool)] = parts.tool.name
        licences = f"snisnet-{self.metadata.version}.dist-info/licenses"
        for notice in sorted(parts.notices.glob("THIRD-PARTY*")):
            build_data["force_include"][str(notice)] = f"{licences}/{notice.name}"
        if version == "editable":
            shutil.copy(parts.library, root / "python/snisnet" / LIBRARY)
        else:
            build_data["force_include"][str(parts.library)] = f"snisnet/{LIBRARY}"


def wheel_platform() -> str:
    if "SNISNET_WHEEL_PLATFORM" in os.environ:
        return os.environ["SNISNET_WHEEL_PLATFORM"]
    if "CARGO_BUILD_TARGET" in os.environ:
        raise SystemExit("with CARGO_BUILD_TARGET, set SNISNET_WHEEL_PLATFORM too")
    # A manylinux tag is a promise about the files' imports, which only `make dist` checks.
    tag = next(tag for tag in platform_tags() if not tag.startswith(("manylinux", "musllinux")))
    # A 32-bit system on a 64-bit kernel, such as Raspberry Pi OS, reports armv8l, which older
    # versions of pip do not know.
    return tag.replace("armv8l", "armv7l")


def installed(prefix: Path) -> Parts:
    """Finds the parts that `make install` has put under a prefix."""

    def one_of(*names: str) -> Path:
        for name in names:
            if (prefix / name).exists():
                return prefix / name
        raise SystemExit(f"SNISNET_WHEEL_PREFIX is {prefix}, which has no {names[0]}")

    return Parts(
        library=one_of("lib/libsnisnet.so", "lib/libsnisnet.dylib", "bin/snisnet.dll").resolve(),
        tool=one_of("bin/snisnet", "bin/snisnet.exe"),
        notices=one_of("share/doc/snisnet/THIRD-PARTY.txt").parent,
    )


def build(root: Path) -> Parts:
    check_rust(root)

    def run(*command: str | Path) -> str:
        ended = subprocess.run(command, cwd=root, stdout=subprocess.PIPE, encoding="utf-8")
        if ended.returncode != 0:
            raise SystemExit(f"{command[0]} failed, for the reason above")
        return ended.stdout

    # Use a separate folder, or this build would replace the one that `make` made with more
    # features.
    folder = root / os.environ.get("CARGO_TARGET_DIR", "target") / "python"
    selection = ["--locked", "--no-default-features", "--features=cli"]
    if target := os.environ.get("CARGO_BUILD_TARGET"):
        selection.append(f"--target={target}")
    messages = run(
        *(CARGO, "build", *selection, f"--target-dir={folder}"),
        f"--profile={os.environ.get('SNISNET_PROFILE', 'release')}",
        "--message-format=json-render-diagnostics",
    )
    reports = map(json.loads, messages.splitlines())
    ours = [report for report in reports if report.get("target", {}).get("name") == "snisnet"]
    files = [Path(file) for report in ours for file in report["filenames"]]

    log, gather, notices = folder / "messages.json", folder / "notices.exe", folder / "notices"
    log.write_text(messages, encoding="utf-8")
    run(RUSTC, "--edition=2024", "packaging/notices.rs", "-o", gather)
    run(gather, log, run(RUSTC, "--print=sysroot").strip(), notices, CARGO, "tree", *selection)
    return Parts(
        library=next(file for file in files if file.suffix in (".so", ".dylib", ".dll")),
        tool=next(Path(report["executable"]) for report in ours if report["executable"]),
        notices=notices,
    )


def check_rust(root: Path) -> None:
    """Does what packaging/check-rust.sh does for make, without needing a shell."""
    manifest = (root / "Cargo.toml").read_text(encoding="utf-8")
    minimum = re.findall(r'(?m)^rust-version = "(.*)"', manifest)[0]

    def refusal(cause: str) -> SystemExit:
        advice = (root / "packaging/get-rust.txt").read_text(encoding="utf-8")
        return SystemExit(f"snisnet needs Rust {minimum} or later, and {cause}.\n{advice}")

    def release(version: str) -> list[int]:
        return [int(number) for number in version.split(".")[:2]]

    for program in CARGO, RUSTC:
        try:
            version = subprocess.check_output([program, "--version"], text=True).split()[1]
        except (OSError, subprocess.CalledProcessError):
            raise refusal(f"{program} is not installed, or not on PATH") from None
        if release(version) < release(minimum):
            raise refusal(f"{program} is version {version}")
