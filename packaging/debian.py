"""The .deb, made by Debian's own tools."""

import gzip
import re
import shutil
from email.utils import formatdate
from pathlib import Path

from project import NAME, NOTICES, TITLE, Build, CannotPackageError, output_of, write

MAINTAINER = f"{TITLE} <packages@{NAME}.invalid>"

# The program opens these while it runs, so dpkg-shlibdeps cannot see them.
PACKAGE_OF = {
    "libEGL.so.1": "libegl1",
    "libGL.so.1": "libgl1",
    "libX11.so.6": "libx11-6",
    "libX11-xcb.so.1": "libx11-xcb1",
    "libXcursor.so.1": "libxcursor1",
    "libXi.so.6": "libxi6",
    "libXrender.so.1": "libxrender1",
    "libfontconfig.so.1": "libfontconfig1",
    "libwayland-client.so.0": "libwayland-client0",
    "libwayland-egl.so.1": "libwayland-egl1",
    "libxcb.so.1": "libxcb1",
    "libxkbcommon.so.0": "libxkbcommon0",
    "libxkbcommon-x11.so.0": "libxkbcommon-x11-0",
}

COPYRIGHT = f"""{TITLE} states no licence of its own.

The copyright notices and licences of the fonts, the Rust crates and the
Arduino core that are built into it are in
/usr/share/doc/{NAME}/{NOTICES}
"""
LINTIAN_OVERRIDES = f"""# The project names no copyright holder.
{NAME}: copyright-without-copyright-notice
"""


def pack(build: Build, files: Path, scratch: Path) -> Path:
    root, version = scratch / "root", build.project.version
    shutil.copytree(files, root / "usr")
    root.chmod(0o755)
    docs = root / "usr/share/doc" / NAME
    write(docs / "copyright", COPYRIGHT)
    write(root / "usr/share/lintian/overrides" / NAME, LINTIAN_OVERRIDES)
    write(docs / "changelog.gz", gzip.compress(changelog(version).encode(), mtime=0))
    # Debian's zsh looks here, and not in site-functions.
    (root / "usr/share/zsh/site-functions").rename(root / "usr/share/zsh/vendor-completions")

    installed = sorted(file.relative_to(root) for file in root.rglob("*") if file.is_file())
    size = sum((root / file).stat().st_size // 1024 + 1 for file in installed)
    program = root / "usr/bin" / NAME
    # dpkg-shlibdeps knows a package's folder by this.
    (root / "DEBIAN").mkdir()
    (root / "DEBIAN").chmod(0o755)
    processor = output_of("dpkg", "--print-architecture")
    control = f"""Package: {NAME}
Version: {version}
Architecture: {processor}
Maintainer: {MAINTAINER}
Installed-Size: {size}
Depends: {", ".join([linked_by(program, scratch), *loaded_by(program)])}
Recommends: xdg-utils, zenity | kdialog | yad
Section: education
Priority: optional
Description: tic-tac-toe that plays each result on an Arduino
 Each game ends in a melody, from an Arduino or from the computer's speaker.
 It also shows why a game was lost, teaches minimax, and can be played by
 keyboard and screen reader, or in a terminal.
"""
    write(root / "DEBIAN/control", control)
    write(root / "DEBIAN/md5sums", output_of("md5sum", *installed, cwd=root) + "\n")
    package = scratch / f"{NAME}_{version}_{processor}.deb"
    level = f"-z{build.compression}"
    # Ubuntu's default, zstd, is one that older systems cannot unpack.
    output_of("dpkg-deb", "--root-owner-group", "-Zxz", level, "--build", root, package)
    return package


def linked_by(program: Path, scratch: Path) -> str:
    # dpkg-shlibdeps runs only in what looks like a source package.
    write(scratch / "debian/control", f"Source: {NAME}\n")
    return output_of("dpkg-shlibdeps", "-O", program, cwd=scratch).partition("=")[2]


def loaded_by(program: Path) -> list[str]:
    """The packages of the libraries that the program names but is not linked with."""
    # Rust's strings lie end to end, so a name must not start inside its neighbour.
    names = re.findall(rb"lib(?:(?!lib)[\w-])+\.so\.\d", program.read_bytes())
    linked = output_of("readelf", "--dynamic", program)
    loaded = {name.decode() for name in names if name.decode() not in linked}
    if unknown := loaded - PACKAGE_OF.keys():
        raise CannotPackageError(f"add {', '.join(sorted(unknown))} to PACKAGE_OF in {__file__}")
    # The optimiser can also build a name from pieces, so finding none proves nothing.
    return sorted(PACKAGE_OF.values())


def changelog(version: str) -> str:
    entry = f"{NAME} ({version}) unstable; urgency=medium\n\n  * Version {version}.\n"
    return f"{entry}\n -- {MAINTAINER}  {formatdate(localtime=True)}\n"
