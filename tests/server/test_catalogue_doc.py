"""The table in docs/techniques.md is the service's own catalogue."""

import re

from harness import ROOT


def test_the_manual_lists_every_technique_with_its_family_and_difficulty(service):
    manual = (ROOT / "docs/techniques.md").read_text(encoding="utf-8").split("\n## ")[1]
    listed = {
        (technique, family, float(group.split()[-1]))
        for family, row in re.findall(r"^\| `([a-z-]+)` \| (.*) \|$", manual, re.MULTILINE)
        for group in row.split("; ")
        for technique in re.findall(r"`([^`]+)`", group)
    }
    served = service.get("/v1/techniques").json["techniques"]
    assert listed == {(each["id"], each["family"], each["difficulty"]) for each in served}
