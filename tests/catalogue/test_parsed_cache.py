"""Keeping the bundled files parsed never changes what they say."""

import shutil

import pytest

from opspec import UsageError, catalogue
from opspec.catalogue import casefile, yamlfile


def meaning(checks):
    return [(check.id, check.case, check.attrs, check.place) for check in checks]


@pytest.fixture
def cache(tmp_path, monkeypatch):
    monkeypatch.setenv("XDG_CACHE_HOME", str(tmp_path / "cache"))
    return tmp_path / "cache"


@pytest.fixture
def path(tmp_path):
    return shutil.copy(catalogue.BUNDLED / "conv/dilation.yaml", tmp_path / "a.yaml")


def test_the_second_load_reads_no_yaml_and_gives_the_same_catalogue(cache, monkeypatch):
    first = meaning(catalogue.load(None, ["cast", "qlinear_matmul", "col2im"]))
    monkeypatch.delattr(yamlfile, "read")
    assert meaning(catalogue.load(None, ["cast", "qlinear_matmul", "col2im"])) == first


def test_an_edit_counts_at_once_and_so_does_a_mistake(cache, path):
    casefile.load(path, bundled=True)
    path.write_text(path.read_text().replace("-1 0 1", "-1 0 2"))
    assert casefile.load(path, bundled=True)[0].stated().ravel().tolist() == [-1, 0, 2]
    path.write_text(path.read_text().replace("-1 0 2", "-1 0"))
    line = 1 + path.read_text().partition("-1 0")[0].count("\n")
    for _ in range(2):
        with pytest.raises(UsageError, match=rf"a\.yaml:{line}: .*needs 3 values"):
            casefile.load(path, bundled=True)


@pytest.mark.parametrize("damage", [b"", b'{"', b"[]", b"{}", b'{"\xff": 1}'])
def test_a_damaged_entry_is_made_again(cache, path, damage):
    right = meaning(casefile.load(path, bundled=True))
    (entry,) = cache.glob("opspec/*")
    whole = entry.read_bytes()
    entry.write_bytes(damage)
    assert meaning(casefile.load(path, bundled=True)) == right
    assert entry.read_bytes() == whole


def test_a_cache_that_cannot_be_written_is_done_without(cache, path):
    cache.write_text("not a folder")
    assert meaning(casefile.load(path, bundled=True)) == meaning(casefile.load(path))


def test_a_relative_folder_is_not_made(path, monkeypatch):
    monkeypatch.chdir(path.parent)
    monkeypatch.setenv("XDG_CACHE_HOME", "~/cache")
    assert casefile.load(path, bundled=True)
    assert list(path.parent.iterdir()) == [path]


def test_a_users_own_files_leave_nothing_in_it(cache, path):
    assert catalogue.load(str(path))
    assert not cache.exists()


def test_a_change_to_the_loader_counts_at_once(cache, path, monkeypatch):
    casefile.load(path, bundled=True)
    assert b"class _Builder" in casefile._SOURCES
    monkeypatch.setattr(casefile, "_LOADER", b"another")
    monkeypatch.delattr(yamlfile, "read")
    with pytest.raises(AttributeError):
        casefile.load(path, bundled=True)
