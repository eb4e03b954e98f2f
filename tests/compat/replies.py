"""What must hold of a reply from one release to the next: its facts and its shape.

Facts are the values that the request alone decides. Wording, difficulties and the choice of steps
are not facts. A shape is, for each place in a reply, the types and the sets of fields seen there.
"""

import re
from functools import cache
from urllib.parse import urlsplit
from xml.etree import ElementTree

HEADERS = ("Content-Type", "Cache-Control", "Allow", "Access-Control-Allow-Origin")
FACTS = ("status", "reason", "solutions", "state", "mistakes", "solution", "code", "cells", "valid",
         "placements", "eliminations", "line", "total")
# Places that hold the same kind of object share a shape.
KINDS = [(r".*\.(step|(steps|before|deductions)\[\])$", "step"), (r".*\.(net|network)$", "net"),
         (r".*\.refuted$", "net.branches[]"), (r".*\.(state|after|position)$", "state"),
         (r"step\.walkthrough\[\]\.highlights$", "step.highlights"), (r".*\.error$", "problem")]
TYPES = {type(None): "null", bool: "boolean", int: "integer", float: "number", str: "string",
         list: "array", dict: "object"}


def send(server, request):
    body = request.get("body")
    if body is not None:
        body = (body * request.get("times", 1)).encode(request.get("encoding", "utf-8"))
    return server.request(request["method"], request["target"], body, request.get("headers"))


def outline(svg):
    """The parts of a picture that the manual promises, as JSON."""
    root = ElementTree.fromstring(svg)
    classes = (sorted(element.get("class", "").split()) for element in root.iter())
    return {"element": root.tag, "view_box": root.get("viewBox", ""),
            "pages": root.get("data-pages", ""),
            "drawn_links": sorted(names for names in classes if "link" in names)}


def documents(reply):
    """The JSON values of a reply: one, or one for each line of a batch, or none."""
    kind = reply.headers.get("Content-Type", "")
    return [outline(reply.body)] if "svg" in kind else reply.lines if "json" in kind else []


def root_of(request, reply):
    return urlsplit(request["target"]).path if reply.status < 400 else "problem"


@cache
def kind_of(place):
    return next((kind for pattern, kind in KINDS if re.match(pattern, place)), place)


def places(place, value):
    """Yields (place, value) for a value and all inside it."""
    place = kind_of(place)
    yield place, value
    if isinstance(value, dict):
        for field, member in value.items():
            yield from places(f"{place}.{field}", member)
    elif isinstance(value, list):
        for item in value:
            yield from places(f"{place}[]", item)


def is_map(place):
    """Its fields are cells, digits or techniques, which differ from grid to grid."""
    return ".grades" in place or ".counts" in place


def learn_shape(shape, root, document):
    for place, value in places(root, document):
        if is_map(place) and not place.endswith((".grades", ".counts")):
            continue
        form = sorted(value) if isinstance(value, dict) and not is_map(place) else None
        form = TYPES[type(value)] if form is None else form
        if form not in shape.setdefault(place, []):
            shape[place].append(form)


def fits(form, value):
    if isinstance(form, list):
        return isinstance(value, dict) and set(form) <= set(value)
    return form == TYPES[type(value)] or (form, type(value)) == ("number", int)


def shape_faults(shape, root, document):
    return [f"{place} was one of {shape[place]}, and is {str(value)[:200]}"
            for place, value in places(root, document)
            if place in shape and not any(fits(form, value) for form in shape[place])]


def pick(value, path):
    """The value at a path such as `seed.nodes` or `steps[].technique`.

    A last field that ends in `?` may be absent, and is then None.
    """
    field, _, rest = path.partition(".")
    if field.endswith("[]"):
        return [pick(item, rest) for item in value[field[:-2]]]
    if field.endswith("?"):
        return value.get(field[:-1])
    return pick(value[field], rest) if rest else value[field]


def facts_in(reply, paths):
    """A batch's facts are lists, with an item for each line that has the fact."""
    def found(path):
        return [pick(line, path) for line in documents(reply) if re.match(r"\w+", path)[0] in line]

    is_batch = "ndjson" in reply.headers.get("Content-Type", "")
    return {path: values if is_batch else values[0] for path in paths if (values := found(path))}


def holds(old, new):
    """`new` is `old`, but for fields added to its objects."""
    if isinstance(old, dict):
        return isinstance(new, dict) and all(
            field in new and holds(value, new[field]) for field, value in old.items())
    if isinstance(old, list):
        return isinstance(new, list) and len(old) == len(new) and all(map(holds, old, new))
    return type(old) is type(new) and old == new


def assert_facts(reply, recorded):
    facts = facts_in(reply, recorded)
    for path, value in recorded.items():
        assert path in facts
        assert holds(value, facts[path]), f"{path} was {value}, and is {facts[path]}"
