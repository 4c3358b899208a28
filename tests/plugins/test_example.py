"""The example plugin, really built and installed."""

import json
import os
import subprocess
import sys

import pytest


@pytest.fixture(scope="module")
def installed(checkout, tmp_path_factory):
    """The environment in which it is on the path."""
    target = tmp_path_factory.mktemp("site")
    offline = "--no-index", "--no-deps", "--no-build-isolation", "--disable-pip-version-check"
    pip = [sys.executable, "-m", "pip", "install", "-q", *offline, "--target", target]
    subprocess.run([*pip, checkout / "plugins" / "example"], check=True)
    return {"PYTHONPATH": os.pathsep.join([str(target), *filter(None, [os.environ.get("PYTHONPATH")])])}


def test_it_is_listed_with_its_option_beside_the_built_ins(command, installed):
    listing = command("plugins", env=installed).stdout
    for expected in ("readers", "generators", "statistics", "filters", "scorers", "sinks"):
        assert f": {expected}" in listing
    assert "--option blend.weight=2.0" in listing
    assert "--option ami_lw.s=1.0" in listing


def test_it_is_selected_by_name_and_takes_its_option(command, installed, reviews):
    options = "--scorer", "blend", "--option", "blend.weight=3", "--format", "jsonl"
    rows = list(map(json.loads, command("discover", reviews, *options, env=installed).stdout.splitlines()))
    assert "螺蛳粉" in [row["word"] for row in rows]
    assert [row["score"] for row in rows] == pytest.approx([r["cohesion"] + 3 * r["freedom"] for r in rows], abs=1e-3)
