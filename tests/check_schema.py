"""Checks the JSON Schema against the project's presets and against mistakes."""

import json
import re
import sys
import unittest
from pathlib import Path

from jsonschema import Draft202012Validator

ROOT = Path(sys.argv.pop())
SCHEMA = json.loads((ROOT / "infomap/preset.schema.json").read_text())


def load_preset(path):
    return json.loads(re.sub(r"(?m)^\s*//.*$", "", path.read_text()))


class SchemaTest(unittest.TestCase):
    def test_schema_is_well_formed(self):
        meta = Draft202012Validator(Draft202012Validator.META_SCHEMA)
        self.assertTrue(meta.is_valid(SCHEMA))

    def test_accepts_every_preset(self):
        paths = [ROOT / "infomap/defaults.json", ROOT / "infomap/javacpp.json"]
        for folder in ("presets", "tests/bindings"):
            paths += (ROOT / folder).rglob("*.json")
        self.assertGreater(len(paths), 10)
        for path in paths:
            with self.subTest(path=path):
                errors = Draft202012Validator(SCHEMA).iter_errors(load_preset(path))
                self.assertEqual([], [error.message for error in errors])

    def test_refuses_mistakes(self):
        for preset in (
            {"taget": "a.B"},
            {"platform": {"include": 1}},
            {"rules": [{"cppNames": "a", "skip": "yes"}]},
            {"rules": [{"cppNames": "a", "match": "a"}]},
            {"rules": [{"cppNames": "a", "virtualize": "yes"}]},
        ):
            with self.subTest(preset=preset):
                self.assertFalse(Draft202012Validator(SCHEMA).is_valid(preset))


if __name__ == "__main__":
    unittest.main()
