"""Compiles a Python program so that it logs what its search does.

Usage: mazescope_prepare.py FOLDER NAME [FUNCTION]

It reads program.txt in FOLDER and writes program.bin, which mazescope_run
runs on any number of mazes. NAME stands for the program in error messages.
FUNCTION, such as Solution.bfs, is to be called in place of the main program.
"""

from __future__ import annotations

import ast
import builtins
import importlib
import marshal
import os
import sys
import traceback

TAKING_METHODS = {"pop", "popleft", "get_nowait"}
ADDING_METHODS = {"append", "appendleft", "put", "put_nowait"}
# Practice sites import these modules, and all that is in them.
SUPPLIED_MODULES = [
    "collections", "typing", "heapq", "math", "itertools", "functools",
    "bisect", "queue", "copy", "sys",
]


def name_of(node: ast.expr) -> str:
    """The last name in an expression such as `self.queue`."""
    if isinstance(node, ast.Name):
        return node.id
    if isinstance(node, ast.Attribute):
        return node.attr
    return "?"


def logged(kind: str, container: ast.expr, value: ast.expr) -> ast.expr:
    """An expression that logs `value`, and then has that value."""
    site = f"{kind} {name_of(container)} {container.lineno}"
    return call("mazescope_log", ast.Constant(site), value)


def call(function: str, *arguments: ast.expr) -> ast.Call:
    return ast.Call(ast.Name(function, ast.Load()), list(arguments), [])


class AddLogging(ast.NodeTransformer):
    """Logs what is taken from a container, added to one, or marked in one."""

    def visit_Call(self, node: ast.Call) -> ast.expr:
        self.generic_visit(node)
        method, arguments = name_of(node.func), node.args
        if any(isinstance(argument, ast.Starred) for argument in arguments):
            return node
        if method == "heappop" and len(arguments) == 1:
            return logged("take", arguments[0], node)
        if method == "heappush" and len(arguments) == 2:
            arguments[1] = logged("add", arguments[0], arguments[1])
        elif isinstance(node.func, ast.Attribute):
            container = node.func.value
            if method in TAKING_METHODS or (method == "get" and not arguments):
                return logged("take", container, node)
            if method == "remove" and len(arguments) == 1:
                arguments[0] = logged("take", container, arguments[0])
            elif method == "add" and len(arguments) == 1:
                arguments[0] = logged("mark", container, arguments[0])
            elif method in ADDING_METHODS and len(arguments) == 1:
                arguments[0] = logged("add", container, arguments[0])
            elif method == "insert" and len(arguments) == 2:
                arguments[1] = logged("add", container, arguments[1])
        return node

    def visit_Subscript(self, node: ast.Subscript) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            self.log_write(node)
        return node

    def visit_Attribute(self, node: ast.Attribute) -> ast.expr:
        self.generic_visit(node)
        if isinstance(node.ctx, ast.Store):
            if isinstance(node.value, ast.Subscript):
                self.log_write(node.value)
            elif name_of(node.value) != "self":
                node.value = logged("mark", node, node.value)
        return node

    def visit_While(self, node: ast.While) -> ast.stmt:
        self.generic_visit(node)
        tick = call("mazescope_tick")
        node.test = ast.BoolOp(ast.And(), [tick, node.test])
        return node

    def log_write(self, node: ast.Subscript) -> None:
        """Logs the cell of `grid[row][column] = …` or `seen[cell] = …`."""
        if any(isinstance(part, ast.Slice) for part in ast.walk(node)):
            return
        row = node.value
        if isinstance(row, ast.Subscript):
            site = ast.Constant(f"mark {name_of(row.value)} {node.lineno}")
            row.slice = call("mazescope_log_row", row.slice)
            node.slice = call("mazescope_log_column", site, node.slice)
        else:
            node.slice = logged("mark", row, node.slice)


def supplied_imports(tree: ast.Module) -> str:
    """The imports that a program from a practice site leaves out."""
    used = {node.id for node in ast.walk(tree) if isinstance(node, ast.Name)}
    lines = []
    for name in sorted(used - set(dir(builtins))):
        if name in SUPPLIED_MODULES:
            lines.append(f"import {name}")
            continue
        for module in SUPPLIED_MODULES:
            if hasattr(importlib.import_module(module), name):
                lines.append(f"from {module} import {name}")
                break
    return "\n".join(lines)


def prepare(folder: str, name: str, function: str = "") -> None:
    with open(os.path.join(folder, "program.txt"), encoding="utf-8") as file:
        source = file.read()
    try:
        tree = ast.parse(source, name)
        imports = supplied_imports(tree) if function else ""
        tree = ast.fix_missing_locations(AddLogging().visit(tree))
        code = compile(tree, name, "exec", dont_inherit=True)
    except (SyntaxError, ValueError) as error:
        lines = traceback.format_exception_only(type(error), error)
        sys.exit("".join(lines).rstrip())
    with open(os.path.join(folder, "program.bin"), "wb") as output:
        marshal.dump((code, source, imports, function), output)


if __name__ == "__main__":
    prepare(*sys.argv[1:])
    # The runs use this path, which starts sooner than a launcher does.
    sys.stdout.buffer.write(os.fsencode(sys.executable))
