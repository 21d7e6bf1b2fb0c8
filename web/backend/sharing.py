"""Rules that leave: the files that they need, and those as a link."""

import posixpath

from interpreter.core.faults import unknown
from interpreter.core.reading import given, search_paths
from interpreter.core.reading.files import File

from . import archives, own_files
from .bundles import Bundle, stem
from .calls import call
from .import_records import Shared


def _bundle_with(id_: str, game: str | None) -> tuple[Bundle, str]:
    for folder in (search_paths.home() / "rulesets", search_paths.shipped("rulesets")):
        paths = [path for path in search_paths.listed([folder], ["**/*"]) if given.is_file(path)]
        bundle = Bundle({path.relative_to(folder).as_posix(): File(path).read_bytes() for path in paths})
        named = [name for name in bundle.rules if stem(name) == id_]
        if named:
            return bundle, max(named, key=lambda name: name.startswith(f"{game or id_}/") or name == f"{game}.yaml")
    raise unknown("game or variant", id_, [], None)


@call
def share(id: str, game: str | None = None) -> Shared:
    """A ruleset goes with its variants, and a variant with the user's own rules that it builds on.

    `game` tells apart variants of one id.
    """
    bundle, main = _bundle_with(id, game)
    line = bundle.line_of(main)
    others = list(filter(None, map(bundle.stand_ins, line))) if bundle.is_variant(main) else bundle.variants_of(main)
    names = sorted({name for rules in line + others for name in bundle.files_of(rules)})
    folder = posixpath.commonpath([posixpath.dirname(name) for name in names]) or "."
    files = {posixpath.relpath(name, folder): bundle.files[name] for name in names}
    return {"files": own_files.all_packed(files), "link": archives.to_link(files)}
