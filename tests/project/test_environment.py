"""play.py and check.py install when they have to, and only then. pip is stood in for."""

import sys
import tomllib

import pytest
from packaging.requirements import Requirement

from scripts import environment


@pytest.fixture
def installs(tmp_path, monkeypatch):
    """What pip is asked to install, in a project of the test's own."""
    asked = []

    def pretend(command):
        if "pip" in command:
            asked.append(command[-1])
        else:
            environment.PYTHON.touch()
        return True

    (tmp_path / "pyproject.toml").write_text("version = 1")
    monkeypatch.setattr(environment, "ROOT", tmp_path)
    monkeypatch.setattr(environment, "PYTHON", tmp_path / "python")
    monkeypatch.setattr(environment, "STAMP", tmp_path / "stamp")
    monkeypatch.setattr(environment, "_succeeds", pretend)
    return asked


def test_it_installs_once_for_play_and_once_for_tests(installs):
    for for_tests in (False, False, True, True, False):
        environment.prepare(for_tests)
    assert installs == [".", ".[test]"]


def test_it_installs_again_when_the_requirements_change(installs):
    environment.prepare()
    (environment.ROOT / "pyproject.toml").write_text("version = 2")
    environment.prepare()
    assert installs == [".", "."]


def test_it_installs_again_after_an_interrupted_install(installs, monkeypatch):
    def interrupt(command):
        raise KeyboardInterrupt

    environment.prepare()
    with monkeypatch.context() as patch, pytest.raises(SystemExit, match="130"):
        patch.setattr(environment, "_succeeds", interrupt)
        environment.prepare(for_tests=True)
    environment.prepare()
    assert installs == [".", "."]


def test_a_failed_install_says_so_and_is_not_remembered(installs, monkeypatch):
    monkeypatch.setattr(environment, "_succeeds", lambda command: "pip" not in command)
    with pytest.raises(SystemExit, match="install failed"):
        environment.prepare()
    assert not environment.STAMP.exists()


def test_an_old_python_is_told_what_it_needs(installs, monkeypatch):
    monkeypatch.setattr(sys, "version_info", (3, 9, 2))
    with pytest.raises(SystemExit, match=r"needs Python 3\.11 or newer, and this is Python 3\.9"):
        environment.prepare()
    assert installs == []


@pytest.mark.parametrize(
    ("system", "machine", "python", "numba"),
    [
        ("linux", "x86_64", "3.11", [">=0.61"]),
        ("win32", "AMD64", "3.11", [">=0.61"]),
        ("win32", "ARM64", "3.11", []),
        ("win32", "ARM64", "3.12", [">=0.61"]),
        ("darwin", "arm64", "3.14", [">=0.61"]),
        ("darwin", "x86_64", "3.13", ["<0.63,>=0.61"]),
        ("darwin", "x86_64", "3.14", []),
    ],
)
def test_numba_is_asked_for_only_where_it_has_a_build(system, machine, python, numba):
    project = tomllib.loads((environment.ROOT / "pyproject.toml").read_text("utf-8"))["project"]
    here = {"sys_platform": system, "platform_machine": machine, "python_version": python}
    named = [each for each in map(Requirement, project["dependencies"]) if each.name == "numba"]
    assert [str(each.specifier) for each in named if each.marker.evaluate(here)] == numba
