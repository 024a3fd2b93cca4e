"""What Cargo knows about the project, and the programs that it builds."""

from __future__ import annotations

import json
import subprocess
from dataclasses import dataclass
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
ASSETS = ROOT / "assets"
NAME = "tictactone"
TITLE = "Tictactone"
# The window's Help looks for this name.
NOTICES = "THIRD-PARTY-NOTICES.html"


class CannotPackageError(Exception):
    """Its text says why."""


@dataclass(frozen=True)
class Crate:
    name: str
    version: str
    description: str
    licence: str
    authors: list[str]
    folder: Path


def output_of(*command: str | Path, cwd: Path = ROOT) -> str:
    done = subprocess.run(command, cwd=cwd, check=True, stdout=subprocess.PIPE, encoding="utf-8")
    return done.stdout.strip()


def write(file: Path, content: str | bytes, mode: int = 0o644) -> None:
    """Writes the same bytes and permissions on every system, whatever the umask."""
    for folder in reversed(file.parents):
        if not folder.exists():
            folder.mkdir()
            folder.chmod(0o755)
    file.write_bytes(content.encode() if isinstance(content, str) else content)
    file.chmod(mode)


class Build:
    """One build of the project, for one target."""

    def __init__(self, target: str | None, *, debug: bool) -> None:
        self.host = output_of("rustc", "--print", "host-tuple")
        self.target = target or self.host
        self.processor = self.target.split("-")[0]
        self.debug = debug
        self.compression = 0 if debug else 9
        self.crates = self._linked_crates()
        self.project = next(crate for crate in self.crates if crate.name == NAME)
        self.crates.remove(self.project)

    def program(self, *options: str, cfg: str | None = None) -> bytes:
        """Builds the program. A `cfg` applies to `main.rs` alone, so nothing else is rebuilt."""
        # Naming the host would keep Cargo from using what `cargo build` has built.
        target = [] if self.target == self.host else ["--target", self.target]
        for_main = ["--", "-Cstrip=symbols", *(["--cfg", cfg] if cfg else [])]
        arguments = ["--bin", NAME, *target, *options, *for_main]
        return _executable(arguments, debug=self.debug).read_bytes()

    def write_manuals(self, share: Path) -> None:
        tool = _executable(["--example", "manuals", "--no-default-features"], debug=True)
        output_of(tool, share)

    def _linked_crates(self) -> list[Crate]:
        # Only `cargo tree` leaves out what unused features and the tests would add.
        only_linked = ["--edges=normal,no-proc-macro", "--target", self.target]
        tree = output_of("cargo", "tree", "--locked", "--prefix=none", *only_linked)
        linked = {tuple(line.split()[:2]) for line in tree.splitlines()}
        as_json = ["--format-version=1", "--filter-platform", self.target]
        packages = json.loads(output_of("cargo", "metadata", "--locked", *as_json))["packages"]
        return [
            Crate(
                name=package["name"],
                version=package["version"],
                description=package["description"] or "",
                licence=package["license"] or "",
                authors=package["authors"],
                folder=Path(package["manifest_path"]).parent,
            )
            for package in packages
            if (package["name"], f"v{package['version']}") in linked
        ]


def _executable(arguments: list[str], *, debug: bool) -> Path:
    """Builds one program, and returns where Cargo put it."""
    quick = ["--config=profile.dev.opt-level=0", "--config=profile.dev.debug=false"]
    rustc = ["cargo", "rustc", "--locked", "--message-format=json-render-diagnostics"]
    messages = output_of(*rustc, *(quick if debug else ["--release"]), *arguments)
    files = [json.loads(line).get("executable") for line in messages.splitlines()]
    return Path([file for file in files if file][-1])
