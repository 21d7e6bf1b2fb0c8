"""Zips and links from strangers."""

import stat
import struct
import zipfile
import zlib
from base64 import urlsafe_b64encode
from pathlib import PurePosixPath, PureWindowsPath

import pytest
from hypothesis import given
from hypothesis import strategies as st
from packing import everything_in, offer, refusal, zipped
from page import fault_ids

from interpreter.authoring.bundles import from_zip
from interpreter.core import limits
from interpreter.core.faults import AutomaError, Place
from web.backend.sharing import from_link, to_link

RULE = "format: 1\nid: mine\nextends: bruges\n"
HERE = Place("a.zip")
PIECES = ["a", "B", "é", "variants", "..", ".", "/", "/", "\\", "C:", " ", "\n", "__MACOSX", "~", ".yaml", ".csv"]
names = st.builds(
    str.__add__, st.lists(st.sampled_from(PIECES), max_size=6).map("".join), st.sampled_from(["x.yaml", "y.csv", "/"])
)
plain_names = st.from_regex(r"([a-zü]{1,5}/){0,3}[a-z]{1,5}\.(yaml|csv|png)", fullmatch=True)


@pytest.mark.parametrize("name", ["../x.yaml", "a/../../x.yaml", "/x.yaml", "..\\x.yaml", "C:\\x.yaml", "a/x:y.yaml"])
def test_no_path_leads_out(name):
    assert refusal("a.zip", zipped({"mine.yaml": RULE, name: RULE})) == ["bad_entry"]


def test_size_and_count_are_limited():
    assert refusal("a.zip", zipped({f"{n}.png": "" for n in range(limits.PACKED_FILES + 1)})) == ["limit"]
    assert refusal("a.zip", zipped({f"{n}/": "" for n in range(limits.ZIP_ENTRIES + 1)})) == ["limit"]
    assert refusal("a.zip", zipped({f"{n}.yaml": RULE for n in range(limits.PACKED_RULES + 1)})) == ["limit"]
    assert refusal("a.zip", zipped({f"{n}.yaml": "#" * 900_000 for n in range(3)})) == ["limit"]
    bomb = zipped({"a.png": bytes(limits.ZIP_BYTES + 1)})
    assert refusal("a.zip", bomb) == ["limit"]
    understated = bomb.replace(struct.pack("<I", limits.ZIP_BYTES + 1), struct.pack("<I", 10))
    assert refusal("a.zip", understated) == ["damaged_zip"]
    link = "1" + urlsafe_b64encode(zlib.compress(bytes(limits.PACKED_RULES_BYTES + 1))).decode()
    for each in (link, "1" * (limits.LINK_LENGTH + 1)):
        assert fault_ids("open_link", link=each, lang="en") == ["limit"]


def test_a_symbolic_link_is_left_out():
    link = zipfile.ZipInfo("deck.csv")
    link.external_attr = (stat.S_IFLNK | 0o777) << 16
    assert list(from_zip(zipped({"mine.yaml": RULE, link: "../secret"}), HERE)) == ["mine.yaml"]


@pytest.mark.parametrize("written", ["cittÀ".encode("cp850"), "cittA\u0300".encode()], ids=["Windows", "macOS"])
def test_names_are_read_as_each_system_writes_them(written):
    stand_in = b"Q" * len(written)
    content = zipped({f"{stand_in.decode()}.csv": "1"}).replace(stand_in, written)
    assert from_zip(content, HERE) == {"cittÀ.csv": b"1"}


@given(st.dictionaries(plain_names, st.binary(max_size=40), max_size=5))
def test_files_come_back_from_a_zip_and_from_a_link(files):
    assert from_zip(zipped(files), HERE) == from_link(to_link(files)) == files


@given(st.lists(names, unique=True, max_size=4), st.lists(st.tuples(st.integers(0), st.integers(0, 255)), max_size=3))
def test_any_zip_is_refused_or_stays_in_its_folder(entries, damage):
    content = bytearray(zipped(dict.fromkeys(entries, RULE)))
    for at, byte in damage:
        content[at % len(content)] = byte
    try:
        files = from_zip(bytes(content), HERE)
    except AutomaError:
        return
    for name, its in files.items():
        assert its == RULE.encode()
        for path in (PurePosixPath(name), PureWindowsPath(name)):
            assert not path.anchor and ".." not in path.parts


TEXTS = [
    RULE,
    "id: mine\nextends: x\n",
    "id: x\nextends: mine\n",
    "id: ../up\nflow: y.csv\n",
    "id: [",
    "a,b",
    "",
    "- 1",
]


@given(st.dictionaries(names | plain_names, st.sampled_from(TEXTS), max_size=3))
def test_any_zip_gets_an_answer_and_changes_nothing(home, files):
    assert offer("a.zip", zipped(files)).keys() <= {"result", "faults"}
    assert everything_in(home.parent) == {}
