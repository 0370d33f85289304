"""The `VARIANTS` of every module here, and the checks that they are for."""

from importlib import import_module
from pkgutil import walk_packages

from tools import proof
from tools.proof.examine import proof_checks
from tools.proof.floating.implementations import is_taken


def all_variants():
    variants = {}
    for found in walk_packages(proof.__path__, "tools.proof."):
        variants |= getattr(import_module(found.name), "VARIANTS", {})
    return variants


def variant_checks(op):
    """The checks that the implementations in `floating` do not take."""
    return [check for check in proof_checks(op) if not is_taken(check)]


def valid_variant_checks(op):
    return [check for check in variant_checks(op) if not check.case.expect.refused]
