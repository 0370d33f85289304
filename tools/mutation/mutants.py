"""Make mutants of a source file: copies with one small change each."""

import ast
import copy
from collections.abc import Callable, Iterator, Mapping
from dataclasses import dataclass

Variants = Callable[[ast.AST], Iterator[ast.AST]]  # What one node may turn into.
Swaps = Mapping[type[ast.AST], list[type[ast.AST]]]


@dataclass(frozen=True)
class Mutant:
    function: str  # Or `Class.method`, or the name of the constant or field that was changed.
    was: str
    line: str  # As it reads after the change.
    source: str

    @property
    def description(self) -> dict[str, str]:
        """Without a line number, so that it outlasts changes elsewhere in the file."""
        return {"function": self.function, "was": self.was, "line": self.line}


def changed(node: ast.AST, **fields: object) -> ast.AST:
    other = copy.copy(node)
    vars(other).update(fields)
    return other


def common_variants(node: ast.AST, operators: Swaps, names: Mapping[str, str]) -> Iterator[ast.AST]:
    """Swap an operator or a name, move an integer by one, or drop a call, an operand or a branch."""
    match node:
        case ast.BinOp(op=op):
            yield from (changed(node, op=other()) for other in operators.get(type(op), []))
            yield node.left
        case ast.Compare(ops=ops):
            for at, op in enumerate(ops):
                for other in operators.get(type(op), []):
                    yield changed(node, ops=[*ops[:at], other(), *ops[at + 1 :]])
        case ast.Constant(value=bool(value)):
            yield ast.Constant(not value)
        case ast.Constant(value=int(value)):
            yield from (ast.Constant(value + step) for step in (1, -1))
        case ast.Name(id=name, ctx=ast.Load()) if name in names:
            yield changed(node, id=names[name])
        case ast.Attribute(attr=name) if name in names:
            yield changed(node, attr=names[name])
        case ast.IfExp():
            yield from (node.body, node.orelse)
        case ast.Expr(value=ast.Call()):
            yield ast.Pass()


def mutants(text: str, variants: Variants) -> Iterator[Mutant]:
    lines = text.encode().splitlines(keepends=True)  # A node's columns count bytes.
    for name, definition in _definitions(ast.parse(text).body):
        for node in _nodes(definition):
            for variant in variants(node):
                place = node.test if _forces(node, variant) else node
                head = b"".join([*lines[: place.lineno - 1], lines[place.lineno - 1][: place.col_offset]])
                tail = b"".join(
                    [lines[place.end_lineno - 1][place.end_col_offset :], *lines[place.end_lineno :]]
                )
                new = ast.unparse(variant)
                shown = f"{head.decode()}{new}{tail.decode()}".splitlines()[place.lineno - 1].strip()
                enclosed = new if isinstance(variant, ast.stmt) else f"({new})"
                yield Mutant(name, ast.unparse(place), shown, f"{head.decode()}{enclosed}{tail.decode()}")


def _forces(node: ast.AST, variant: ast.AST) -> bool:
    """An expression that is offered for an `if` statement takes the place of its condition."""
    return isinstance(node, ast.If) and isinstance(variant, ast.expr)


def _definitions(body: list[ast.stmt], prefix: str = "") -> Iterator[tuple[str, ast.stmt]]:
    for statement in body:
        match statement:
            case ast.ClassDef():
                yield from _definitions(statement.body, f"{prefix}{statement.name}.")
            case ast.FunctionDef():
                yield prefix + statement.name, statement
            case ast.Assign(targets=[target]) | ast.AnnAssign(target=target):
                first = target.elts[0] if isinstance(target, ast.Tuple) else target
                yield prefix + ast.unparse(first), statement


def _nodes(node: ast.AST) -> Iterator[ast.AST]:
    """Without annotations, decorators, docstrings, assertions and formatted texts, which compute nothing."""
    match node:
        case ast.JoinedStr() | ast.Assert() | ast.Expr(value=ast.Constant()):
            return
    yield node
    for field, value in ast.iter_fields(node):
        if field not in ("annotation", "returns", "decorator_list"):
            for child in value if isinstance(value, list) else [value]:
                if isinstance(child, ast.AST):
                    yield from _nodes(child)
