"""Tell Cython the types of a module, which it reads from a `.pxd` header beside the source.

A header is written from the module's own annotations, so nothing is declared twice:

    def is_name(tokens: Tokens, at: int) -> bool:    cpdef bint is_name(Tokens tokens, long long at)

Plain classes and functions become C structs and C functions. Anything else, such as a dataclass, a
property or a generator, stays as Python has it. Cython infers the types of local variables, and an
annotation helps where it cannot.
"""

import ast
from collections.abc import Iterator, Mapping

C_TYPES = {
    "bool": "bint",
    "int": "long long",
    "float": "double",
    "Hash": "unsigned long long",
    "IntColumn": "long long[::1]",
    "HashColumn": "unsigned long long[::1]",
    "FloatColumn": "double[::1]",
    "FlagColumn": "unsigned char[::1]",
    "ByteColumn": "unsigned char[::1]",
    **{name: name for name in ("str", "list", "dict", "set", "tuple")},
}
# Cython has no C function that is a generator, and none that Python can call if it has a closure.
_GENERATORS = (ast.Yield, ast.YieldFrom)
_CLOSURES = (ast.Lambda, ast.GeneratorExp, ast.FunctionDef)

Constants = Mapping[str, Mapping[str, int]]
"""By module, the value of each of its constants."""


def constants_header(values: Mapping[str, int]) -> str:
    lines = (f'    const long long {name} "{value}LL"' for name, value in values.items())
    return "\n".join(["cdef extern from *:", *lines, ""])


class Header:
    def __init__(self, name: str, modules: Mapping[str, ast.Module], constants: Constants) -> None:
        """`modules` holds every compiled module, by name."""
        self._module, self._modules, self._constants = modules[name], modules, constants
        self._classes = _c_classes(self._module)

    def __str__(self) -> str:
        lines = ["cimport cython", *self._imports(), *self._private_numbers()]
        for node in self._module.body:
            if isinstance(node, ast.ClassDef) and node.name in self._classes:
                lines += ["@cython.final", f"cdef class {node.name}:"]
                lines += ["    " + line for line in self._members(node)]
            elif isinstance(node, ast.FunctionDef):
                lines += self._function(node)
        return "\n".join([*lines, ""])

    def _imports(self) -> Iterator[str]:
        """What it imports from other compiled modules is reached without going through Python."""
        for node in self._module.body:
            if not isinstance(node, ast.ImportFrom):
                continue
            source = self._modules.get(node.module or "")
            for name in (alias.name for alias in node.names):
                if f"{node.module}.{name}" in {*self._modules, *self._constants}:
                    yield f"cimport {node.module}.{name} as {name}"
                elif source and name in _c_classes(source):
                    self._classes.add(name)
                    yield f"from {node.module} cimport {name}"

    def _private_numbers(self) -> Iterator[str]:
        """A constant such as `_LONGEST = 12` becomes a C variable."""
        for node in self._module.body:
            match node:
                case ast.Assign([ast.Name(name)], value) if name[0] == "_":
                    if self._is_integer(value):
                        yield f"cdef long long {name}"
                case ast.AnnAssign(ast.Name(name), annotation) if name[0] == "_":
                    yield f"cdef {self._type(annotation)} {name}"

    def _is_integer(self, value: ast.expr) -> bool:
        match value:
            case ast.BinOp(left, _, right):
                return self._is_integer(left) and self._is_integer(right)
            case ast.Attribute(ast.Name(module)):
                return any(name.endswith(f".{module}") for name in self._constants)
        return isinstance(value, ast.Constant) and type(value.value) is int

    def _members(self, record: ast.ClassDef) -> Iterator[str]:
        for node in record.body:
            if isinstance(node, ast.AnnAssign):
                yield f"cdef public {self._type(node.annotation)} {ast.unparse(node.target)}"
            elif isinstance(node, ast.FunctionDef):
                yield from self._function(node)

    def _function(self, function: ast.FunctionDef) -> Iterator[str]:
        inner = [node for statement in function.body for node in ast.walk(statement)]
        is_private = function.name.startswith("_")
        impossible = _GENERATORS if is_private else _GENERATORS + _CLOSURES
        is_special = function.decorator_list or function.name.startswith("__")
        if is_special or any(isinstance(node, impossible) for node in inner):
            return
        variables = [
            f"{node.target.id}={_as_expression(self._type(node.annotation))}"
            for node in inner
            if isinstance(node, ast.AnnAssign) and isinstance(node.target, ast.Name)
        ]
        if variables:
            yield f"@cython.locals({', '.join(variables)})"
        required = len(function.args.args) - len(function.args.defaults)
        arguments = ", ".join(
            f"{self._type(each.annotation)} {each.arg}{'' if at < required else '=*'}"
            if each.annotation
            else each.arg
            for at, each in enumerate(function.args.args)
        )
        kind = "cdef" if is_private else "cpdef"
        yield f"{kind} {self._type(function.returns)} {function.name}({arguments})"

    def _type(self, annotation: ast.expr | None) -> str:
        match annotation:
            case ast.Subscript(ast.Name("list"), ast.Name(item)) if item in {*self._classes, "int"}:
                return f"list[{self._type(ast.Name(item))}]"
            case ast.Subscript(container):
                return self._type(container)
            case ast.BinOp(ast.Name(name), ast.BitOr(), ast.Constant(None)) if (
                name in self._classes
            ):
                return name
        name = ast.unparse(annotation).strip("'") if annotation else ""
        return name if name in self._classes else C_TYPES.get(name, "object")


def _as_expression(c_type: str) -> str:
    """`cython.locals` takes Python's syntax, in which a C type must be quoted."""
    return c_type.replace("long long", "cython.longlong") if "list[" in c_type else repr(c_type)


def _c_classes(module: ast.Module) -> set[str]:
    classes = [node for node in module.body if isinstance(node, ast.ClassDef)]
    return {each.name for each in classes if not (each.bases or each.decorator_list)}
