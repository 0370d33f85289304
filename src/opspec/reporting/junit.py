"""A run as JUnit XML, with a test for each check."""

from xml.etree.ElementTree import Element, SubElement, tostring

from opspec.catalogue.checks import Check
from opspec.judging.result import Result
from opspec.output import printable
from opspec.reporting import wording
from opspec.settings import Settings


def document(results: list[Result], failing: set[Check], objections: list[str], settings: Settings) -> str:
    suites = Element("testsuites")
    suite = SubElement(suites, "testsuite", name="opspec")

    def add(name: str, ending: str = "", *lines: str) -> None:
        case = SubElement(suite, "testcase", classname="opspec", name=printable(name), time="0")
        if ending:
            text = "\n".join(map(printable, lines))
            SubElement(case, ending, message=text).text = text

    for result in results:
        if result.check in failing:
            add(result.check.id, "failure", *wording.failure(result, settings))
        elif result.outcome == "passed":
            add(result.check.id)
        else:
            add(result.check.id, "skipped", f"{result.outcome}: {wording.headline(result)}")
    if objections:  # A viewer must not show green for a run that stopped early.
        add("the run as a whole", "error", *objections)
    for key, ending in (("errors", "error"), ("failures", "failure"), ("skipped", "skipped")):
        suite.set(key, str(len(suite.findall(f"testcase/{ending}"))))
    suite.attrib |= {"tests": str(len(suite)), "time": "0"}
    return f'<?xml version="1.0" encoding="utf-8"?>\n{tostring(suites, "unicode")}\n'
