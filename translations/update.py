"""Brings the catalogues beside this script up to date with the sources, and lists what is wrong with them.

usage: update.py LUPDATE [--check]    (--check changes nothing, and also fails on a text that is no longer used)
"""

import re
import subprocess
import sys
import tempfile
from pathlib import Path
from xml.etree import ElementTree

HERE = Path(__file__).resolve().parent
HEADER = '<?xml version="1.0" encoding="utf-8"?>\n<!DOCTYPE TS>\n<!-- Machine-translated; no native speaker has reviewed it. -->\n'


def read(path: Path) -> dict[str, str]:
    messages = ElementTree.parse(path).iter("message")
    return {message.findtext("source", ""): message.findtext("translation", "") for message in messages}


def write(path: Path, texts: dict[str, str]) -> None:
    root = ElementTree.Element("TS", version="2.1", language=path.stem.removeprefix("barrierlab_"))
    context = ElementTree.SubElement(root, "context")
    ElementTree.SubElement(context, "name").text = "BarrierLab"
    for source, translation in sorted(texts.items()):
        message = ElementTree.SubElement(context, "message")
        ElementTree.SubElement(message, "source").text = source
        ElementTree.SubElement(message, "translation", {} if translation else {"type": "unfinished"}).text = translation
        message.tail = "\n"
    path.write_text(HEADER + ElementTree.tostring(root, "unicode") + "\n", encoding="utf-8")


def used_texts(lupdate: str) -> list[str]:
    with tempfile.TemporaryDirectory() as folder:
        found = Path(folder) / "found.ts"
        subprocess.run(
            [lupdate, "core", "widgets", "app", "-ts", found], cwd=HERE.parent, check=True, capture_output=True
        )
        return list(read(found))


def fixed_parts(text: str) -> list[str]:
    """Placeholders, options and file patterns, which a translation must keep."""
    return sorted(re.findall(r"%L?\d|(?<![\w-])--[a-z][a-z0-9]*|\*\.\w+|;;", text, re.ASCII))


def main(lupdate: str, checks: bool) -> None:
    used, faults = used_texts(lupdate), []
    for path in sorted(HERE.glob("*.ts")):
        old = read(path)
        texts = {source: old.get(source, "") for source in used}
        for source, translation in texts.items():
            if not translation:
                faults.append(f"{path.name}: untranslated: {source!r}")
            elif fixed_parts(source) != fixed_parts(translation):
                faults.append(f"{path.name}: other placeholders or options: {source!r}")
        if checks:
            faults += [f"{path.name}: no longer used: {source!r}" for source in old.keys() - texts.keys()]
        else:
            write(path, texts)
    sys.exit("\n".join(faults) or None)


if __name__ == "__main__":
    main(sys.argv[1], sys.argv[2:] == ["--check"])
