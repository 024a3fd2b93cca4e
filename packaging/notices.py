"""Gathers the notices of all that is built into the program, from its own sources, into a page."""

import re
import struct
from collections import defaultdict
from collections.abc import Iterator
from html import escape
from pathlib import Path

from project import ASSETS, TITLE, Build, CannotPackageError, Crate, output_of

LICENCE_FILE = re.compile(r"(un)?licen[cs]e|copying|copyright|notice", re.IGNORECASE)
NOT_BUILT_IN = {"benches", "examples", "tests"}
# Boost's licence asks for no notice in a compiled program.
ASKS_FOR_NO_NOTICE = {"BSL-1.0"}
MINGW_NOTICE = Path("/usr/share/doc/mingw-w64-common/copyright")

# Who gives a notice, and its text.
Notice = tuple[str, str]


def page(build: Build) -> str:
    rust = Path(output_of("rustc", "--print", "sysroot")) / "share/doc/rust"
    fonts = [notice for crate in build.crates for notice in font_notices(crate, rust)]
    crates = [notice for crate in build.crates for notice in crate_notices(crate, rust)]
    sketch = [("Arduino AVR core and avr-libc", read(ASSETS / "sketch-notices.txt"))]
    parts = [section("Fonts", fonts), section("The compiled sketch", sketch)]
    parts.append(section("Rust crates", crates))
    if build.target.endswith("windows-gnu") and MINGW_NOTICE.exists():
        parts.append(section("The C runtime", [("MinGW-w64", read(MINGW_NOTICE))]))
    library = read(rust / "COPYRIGHT-library.html")
    parts.append(library.partition("<body>")[2].partition("</body>")[0])

    heading = f"Third-party notices for {TITLE} {build.project.version}"
    return f"""<!DOCTYPE html>
<html lang="en">
<meta charset="utf-8">
<meta name="viewport" content="width=device-width">
<title>{heading}</title>
<style>body {{ max-width: 50em; margin: auto; padding: 1em }} pre {{ white-space: pre-wrap }}</style>
<h1>{heading}</h1>
<p>The source of each crate is published on crates.io, under the name and version given here.</p>
{"".join(parts)}
</html>
"""


def section(title: str, notices: list[Notice]) -> str:
    """Gives each text once, under the names of all who share it."""
    givers: dict[str, set[str]] = defaultdict(set)
    for name, text in sorted(notices):
        givers[text].add(name)
    entries = (
        f"<h3>{escape(', '.join(sorted(names)))}</h3>\n<pre>{escape(text)}</pre>\n"
        for text, names in givers.items()
    )
    return f"<h2>{title}</h2>\n{''.join(entries)}"


def crate_notices(crate: Crate, rust: Path) -> Iterator[Notice]:
    name = f"{crate.name} {crate.version} ({crate.licence})"
    files = [
        file
        for file in files_of(crate)
        if file.suffix != ".rs"
        and any(LICENCE_FILE.match(part) for part in file.relative_to(crate.folder).parts)
    ]
    yield from ((name, read(file)) for file in files)
    if not any(LICENCE_FILE.match(entry.name) for entry in crate.folder.iterdir()):
        yield name, standard_text(crate, rust)


def standard_text(crate: Crate, rust: Path) -> str:
    """Many crates name a licence and leave its text out. Rust comes with the usual ones."""
    authors = ", ".join(crate.authors) or f"the authors of {crate.name}"
    if crate.licence in ASKS_FOR_NO_NOTICE:
        return f"Copyright (c) {authors}"
    # Of `(A OR B) AND C`, the C is a font's, and comes with that font.
    choices = re.findall(r"[\w.-]+", crate.licence.split(" AND ")[0])
    for licence in ("MIT", "Apache-2.0"):
        if licence in choices:
            text = read(rust / "licenses" / f"{licence}.txt")
            return text.replace("<year> <copyright holders>", authors)
    raise CannotPackageError(f"{crate.name} has no text for its licence, {crate.licence!r}")


def font_notices(crate: Crate, rust: Path) -> Iterator[Notice]:
    fonts = [file for file in files_of(crate) if file.suffix in (".ttf", ".otf")]
    for font in fonts:
        own = written_in(font.read_bytes())
        beside = [read(file) for file in sorted(font.parent.glob("*.txt"))]
        if not beside and "Open Font License" in own:
            beside = [read(rust / "licenses/OFL-1.1.txt")]
        if not beside:
            raise CannotPackageError(f"{font} has no text for its licence")
        if own:
            yield font.stem, own
        yield from ((f"With the fonts of {crate.name}", text) for text in beside)


def written_in(font: bytes) -> str:
    """The copyright and the licence in a font's `name` table."""
    windows_platform, copyright_id, licence_id = 3, 0, 13
    (table_count,) = struct.unpack_from(">H", font, 4)
    tables = dict(struct.unpack_from(">4s4xI", font, 12 + 16 * at) for at in range(table_count))
    table = tables[b"name"]
    count, strings = struct.unpack_from(">2x2H", font, table)
    texts = []
    for at in range(count):
        platform, name_id, length, offset = struct.unpack_from(">H4x3H", font, table + 6 + 12 * at)
        if platform == windows_platform and name_id in (copyright_id, licence_id):
            start = table + strings + offset
            texts.append(font[start : start + length].decode("utf-16-be"))
    return "\n\n".join(texts)


def files_of(crate: Crate) -> list[Path]:
    return [
        file
        for file in sorted(crate.folder.rglob("*"))
        if file.is_file() and file.relative_to(crate.folder).parts[0] not in NOT_BUILT_IN
    ]


def read(file: Path) -> str:
    return file.read_text(encoding="utf-8", errors="replace").strip()
