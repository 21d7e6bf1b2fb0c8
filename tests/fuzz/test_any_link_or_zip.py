"""What one user shares, another gets whole. Damaged, it is refused or opened as a draft, and nothing changes."""

from fuzz.edits import edited_text
from fuzz.fuzzing import BOTS, MILL, RANDOMS, assert_worded, effort, files_of
from hypothesis import given, note
from packing import as_zip, everything_in, keep, offer, outcomes, zipped
from page import STORED, ask, on_another_phone, reply_to
from support import ROOT

from web.backend import sharing
from web.backend.choosing import rules_for

HOUSE_RULE = "format: 1\nid: {id}\nextends: {parent}\nabout: Più.\nadd:\n  score.from_{at}: {at}\n"
IDS = ["ours", "più-2", "prose", "Ours_1", "variants", "no", "examples", "7"]
ODD_NAMES = ["../{}", "/{}", "a/b/{}", "__MACOSX/{}", "{}.txt", "{}/x.yaml", "variants/{}", "é ü/{}", "x" * 120 + "/{}"]
ODD_NAMES += ["a/" * 9 + "{}", "{}.yaml", "translations/{}", "a?b/{}", " {}", "a./{}"]


def a_users_rules(random):
    """A game and a chain of house rules, with the game's id and theirs."""
    main = random.choice([*BOTS, MILL, MILL, ROOT / "rulesets" / "libertalia.yaml"])
    files, ids = files_of(main) if main.stem != "libertalia" else {}, [main.stem]
    for at, id_ in enumerate(random.sample(IDS, random.randint(1, 2))):
        # Outside the game's folder, that name means the shipped one.
        is_loose = "prose" not in (id_, ids[-1]) and random.random() < 0.5
        folder = "" if is_loose else f"{main.stem}/variants/"
        files[f"{folder}{id_}.yaml"] = HOUSE_RULE.format(id=f'"{id_}"', parent=f'"{ids[-1]}"', at=at)
        ids.append(id_)
    return files, ids


def rules_of(game, variant):
    rules = rules_for({"game": game, "variants": [variant]}).merged.rules.plain()
    return {section: entries for section, entries in rules.items() if section != "id"}


@effort(0.15)
@given(RANDOMS)
def test_what_is_shared_arrives_whole_and_only_once(home, random):
    files, ids = a_users_rules(random)
    note(str(list(files)))
    on_another_phone(files)
    sent, shared = rules_of(ids[0], ids[-1]), ask("share", id=ids[-1], game=ids[0])
    by_link = random.random() < 0.5

    def received():
        if by_link:
            return ask("open_link", link=shared["link"], lang="de")
        return offer("shared.zip", as_zip(shared))["result"]

    namesake = {f"{random.choice(ids[1:])}.yaml": MILL.with_name("mill").joinpath("variants/windy.yaml").read_text()}
    on_another_phone(namesake if random.random() < 0.4 else {})
    own = dict(STORED)
    arrived = next(each for each in keep(received())["rules"] if each["wanted_id"] == ids[-1])
    assert rules_of(arrived["listing"]["game"], arrived["id"]) == sent
    assert not by_link or dict(STORED).items() >= own.items()
    assert set(outcomes(received()).values()) == {"known"}


def damaged(files, random):
    name, other = random.choice(list(files)), random.choice(list(files))
    rest = {each: text for each, text in files.items() if each != name}
    odd_name = random.choice(ODD_NAMES).format(name)
    head, _, body = files[name].partition("\n\n")
    return random.choice(
        [
            rest or files,
            rest | {odd_name: files[name]},
            files | {odd_name: files[name]},
            files | {name: files[other]},
            files | {name: edited_text(files[name], random)},
            files | {name: f"{edited_text(head, random)}\n\n{body}"},
        ]
    )


@effort(0.4)
@given(RANDOMS)
def test_what_is_damaged_changes_nothing_and_what_is_kept_loads(home, random):
    files, _ = a_users_rules(random)
    on_another_phone(files if random.random() < 0.3 else {})
    before = everything_in(home.parent)
    for _ in range(random.randint(1, 2)):
        files = damaged(files, random) if all(any(map(str.isalnum, text[:20])) for text in files.values()) else files
    note(str(files))
    if random.random() < 0.5:
        link = sharing.to_link({name: text.encode() for name, text in files.items()})
        reply = reply_to("open_link", link=edited_text(link, random) if random.random() < 0.1 else link, lang="it")
    else:
        reply = offer("rules.zip", zipped(files))
    assert everything_in(home.parent) == before
    faults = reply.get("result", reply)["faults"]
    for fault in faults:
        assert_worded(fault["message"])
    if all(fault["severity"] != "error" for fault in faults):
        for each in keep(reply["result"])["rules"]:
            variants = [each["id"]] * (each["listing"]["kind"] == "variant")
            ask("set_up", rules={"game": each["listing"]["game"], "variants": variants}, lang="en")
    else:
        assert not reply.get("result", {}).get("files")
