"""float8, 4-bit integers and blocks: correct kernels pass, and one dtype's cases alone catch the faults."""

import re

import pytest

from opspec.operators.groups import CONVERSIONS, LINEAR
from tools.proof.examine import default_checks

OPS = (*CONVERSIONS, *LINEAR)


@pytest.mark.parametrize("op", OPS)
def test_an_id_names_what_its_check_opts_in_to(op):
    for check in default_checks(op):
        assert set(re.findall(r"float8_\w+|u?int4", check.id)) == set(check.opt_in_dtypes), check.id
        assert ("block" in check.id) == bool(check.attrs.get("block_size")), check.id
        assert check.case.since == 2 or not check.beyond_first_release, check.id
