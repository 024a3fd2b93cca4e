"""A tarball and a Debian package, of the same files."""

import gzip
import shutil
import sys
import tarfile
from pathlib import Path

import debian
from project import ASSETS, NAME, NOTICES, ROOT, Build, CannotPackageError, write


def pack(build: Build, notices: str, scratch: Path) -> list[Path]:
    if build.target != build.host:
        raise CannotPackageError(f"packages for {build.target} are built on that system")
    files = scratch / "files"
    lay_out(build, notices, files)
    packages = [tarball(build, files, scratch)]
    if shutil.which("dpkg-shlibdeps"):
        packages.append(debian.pack(build, files, scratch))
    else:
        print("warning: no .deb is made, because dpkg-dev is not installed", file=sys.stderr)
    return packages


def lay_out(build: Build, notices: str, files: Path) -> None:
    share = files / "share"
    write(files / "bin" / NAME, build.program(), mode=0o755)
    write(share / "doc" / NAME / NOTICES, notices)
    for folder, asset in (("applications", "desktop"), ("icons/hicolor/scalable/apps", "svg")):
        write(share / folder / f"{NAME}.{asset}", (ASSETS / f"{NAME}.{asset}").read_bytes())

    manuals = files.with_name("manuals")
    build.write_manuals(manuals)
    for file in filter(Path.is_file, manuals.rglob("*")):
        name, content = str(file.relative_to(manuals)), file.read_bytes()
        if name.startswith("man/"):
            name, content = f"{name}.gz", gzip.compress(content, mtime=0)
        write(share / name, content)


def tarball(build: Build, files: Path, scratch: Path) -> Path:
    name = f"{NAME}-{build.project.version}-linux-{build.processor}"
    libraries = "".join(f"    {package}\n" for package in debian.loaded_by(files / "bin" / NAME))
    read_me = scratch / "README.txt"
    write(read_me, (ROOT / "packaging/read-me-linux.txt").read_text(encoding="utf-8") + libraries)
    package = scratch / f"{name}.tar.gz"
    with tarfile.open(package, "w:gz", compresslevel=build.compression) as archive:
        archive.add(files, name, filter=owned_by_root)
        archive.add(read_me, f"{name}/{read_me.name}", filter=owned_by_root)
    return package


def owned_by_root(entry: tarfile.TarInfo) -> tarfile.TarInfo:
    entry.uid = entry.gid = 0
    entry.uname = entry.gname = "root"
    return entry
