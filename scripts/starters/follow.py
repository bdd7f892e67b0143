"""Records the lines that a Python solution runs, as its steps, and the integers in its containers.

It knows nothing of any game. scripts/src/finding/variables/variables.h describes what it writes.
"""
import io
import os
import pickle
import sys
import threading
import time
from collections import deque
from types import CodeType, FrameType, ModuleType

TYPE_CHECKING = False
if TYPE_CHECKING:
    from typing import Any, Dict, Iterator, List, Optional, Set, Tuple

    Keys = Tuple[int, ...]
    Path = Tuple[str, Keys]  # as ("horse[#][#]", (2, 0)) for horse[2][0]

MOST_LINES = 60000
MOST_SECONDS = 0.6
MOST_VALUES = 5000  # in one variable
DEEPEST = 6
LONGEST_STRING = 24
LARGEST_INTEGER = 10 ** 9
NOT_CONTAINERS = (int, float, str, bytes, type(None), ModuleType)

open_file = io.open  # as it is before start.py's hooks


def spell_key(key: object) -> "Optional[Path]":
    """None for a key that cannot be written down."""
    if isinstance(key, str) and key.isdecimal():
        return "'#'", (int(key),)
    if isinstance(key, str) and key.isidentifier():
        return "'" + key + "'", ()
    parts = key if isinstance(key, tuple) else (key,)
    if all(isinstance(part, int) for part in parts):
        return ", ".join("#" for part in parts), tuple(map(int, parts))
    return None


def list_parts(value: "Any") -> "Iterator[Tuple[str, Keys, object]]":
    """What a container holds, each with what it adds to a path."""
    if isinstance(value, (list, tuple, deque)):
        for index, item in enumerate(value):
            yield "[#]", (index,), item
    elif isinstance(value, dict):
        for key, item in value.items():
            spelling = spell_key(key)
            if spelling:
                yield "[" + spelling[0] + "]", spelling[1], item
    elif isinstance(value, str):
        if value.isdecimal() and len(value) <= LONGEST_STRING:
            yield "", (), int(value)
            for index, digit in enumerate(value):
                yield " [#]", (index,), int(digit)
    elif is_container(value):
        slots = getattr(type(value), "__slots__", ())
        for name in [*getattr(value, "__dict__", ()), *slots]:
            if not name.startswith("__"):
                yield "." + name, (), getattr(value, name, None)


def is_container(value: object) -> bool:
    """A class of the user's may hold data too."""
    if isinstance(value, type):
        return value.__module__ == "__main__"
    return not isinstance(value, NOT_CONTAINERS) and not callable(value)


class Contents:
    """All the integers in one variable, and the paths that lead to a list that was met before."""

    def __init__(self) -> None:
        self.integers: "Dict[Path, int]" = {}
        self.shared: "Dict[Path, Path]" = {}
        self.lists: "Dict[Tuple[int, str], Path]" = {}
        self.open: "Set[int]" = set()  # the containers that we are inside
        self.visits = 0

    def add(self, shape: str, keys: "Keys", value: object) -> None:
        self.visits += 1
        if isinstance(value, int):
            if abs(value) <= LARGEST_INTEGER:
                self.integers[shape, keys] = int(value)
            return
        if id(value) in self.open or len(self.open) == DEEPEST:
            return
        if isinstance(value, (list, deque)):
            first = self.lists.setdefault((id(value), shape), (shape, keys))
            if first != (shape, keys):
                self.shared[shape, keys] = first
        self.open.add(id(value))
        for more_shape, more_keys, part in list_parts(value):
            if self.visits > MOST_VALUES:
                break
            self.add(shape + more_shape, keys + more_keys, part)
        self.open.remove(id(value))


def fingerprint(value: object) -> "Optional[bytes]":
    """Changes when the contents do, and is far quicker to make. None if there can be none."""
    if isinstance(value, type):
        return None
    try:
        return pickle.dumps(value)
    except Exception:
        return None


class Follower:
    def __init__(self, source: str) -> None:
        self.source = source
        self.recording = open_file("solver-recording", "w", encoding="utf-8", newline="\n")
        self.numbers: "Dict[Path, int]" = {}
        self.contents: "Dict[str, Contents]" = {}
        self.fingerprints: "Dict[str, Optional[bytes]]" = {}
        self.calls: "Dict[CodeType, List[FrameType]]" = {}  # those that have not returned
        self.line = 0  # that is running
        self.lines_left = MOST_LINES
        self.cutoff_line, self.times_left = map(int, os.environ["SOLVER_FOLLOW"].split())
        self.deadline = time.process_time() + MOST_SECONDS

    def write(self, *fields: object) -> None:
        self.recording.write("\t".join(map(str, fields)) + "\n")

    def number_of(self, path: "Path") -> int:
        if path not in self.numbers:
            self.numbers[path] = len(self.numbers)
            self.write("path", path[0], *path[1])
        return self.numbers[path]

    def write_changes(self, old: Contents, new: Contents) -> None:
        for path in [*old.integers, *old.shared]:
            if path not in new.integers and path not in new.shared:
                self.write("unset", self.line, self.number_of(path))
        for path, first in new.shared.items():
            if old.shared.get(path) != first:
                self.write("share", self.line, self.number_of(path), self.number_of(first))
        for path, integer in new.integers.items():
            if old.integers.get(path) != integer:
                self.write("set", self.line, self.number_of(path), integer)

    def look_at(self, name: str, value: object) -> None:
        latest = fingerprint(value)
        if latest is not None and latest == self.fingerprints.get(name):
            return
        self.fingerprints[name] = latest
        contents = Contents()
        contents.add(name, (), value)
        self.write_changes(self.contents.get(name) or Contents(), contents)
        self.contents[name] = contents

    def look(self) -> None:
        """A function's variables keep their last values after it returns."""
        for code, frames in list(self.calls.items()):
            for name, value in list(frames[-1].f_locals.items()):
                if is_container(value) and not name.startswith("__"):
                    self.look_at("%s@%d:%s" % (code.co_name, code.co_firstlineno, name), value)

    def reach(self, line: int) -> None:
        self.line = line
        self.write("step", line, line)
        self.lines_left -= 1
        if line == self.cutoff_line:
            self.times_left -= 1
        is_cut_off = line == self.cutoff_line and self.times_left == 0
        if is_cut_off or self.lines_left == 0 or time.process_time() > self.deadline:
            self.recording.close()
            os._exit(0)

    def on_call(self, frame: FrameType, event: str, argument: object) -> "Any":
        code = frame.f_code
        is_expression = code.co_name.startswith("<") and code.co_name != "<module>"
        if code.co_filename != self.source or is_expression:
            return None
        self.look()
        self.calls.setdefault(code, []).append(frame)
        self.reach(frame.f_lineno)
        return self.on_event

    def on_event(self, frame: FrameType, event: str, argument: object) -> "Any":
        self.look()
        if event == "line":
            self.reach(frame.f_lineno)
        elif event == "return":
            self.leave(frame)
        return self.on_event

    def leave(self, frame: FrameType) -> None:
        """The rest of the caller's line runs next. The globals stay, for any thread."""
        code = frame.f_code
        if code.co_name != "<module>":
            self.calls[code].pop()
            if not self.calls[code]:
                del self.calls[code]
        if frame.f_back and frame.f_back.f_code.co_filename == self.source:
            self.line = frame.f_back.f_lineno

    def start(self) -> None:
        threading.settrace(self.on_call)
        sys.settrace(self.on_call)

    def finish(self) -> None:
        sys.settrace(None)
        self.write("end")
        self.recording.close()
