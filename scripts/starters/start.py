"""Runs a Python solution in its job's folder: start.py SOURCE

The solution finds its modules and reads its data as it would where it lies, but all that it writes
stays in the job's folder. scripts/src/running/running.h describes that folder.

Under -X follow, follow.py records what it does.

This runs once for every case, so it imports little. It must work from Python 3.6 on, and in PyPy.
"""
import builtins
import io
import os
import sys
from os import chmod, mkdir, stat, utime  # as they are before the hooks

TYPE_CHECKING = False
if TYPE_CHECKING:
    from importlib.machinery import ModuleSpec
    from typing import Any, Callable, Dict, List, Optional, Sequence, Set, Tuple

MOST_TOLD = 1000
STANDARD_INPUT = ("/dev/stdin", "/dev/fd/0")
FOLDER_BIT = 0o040000
OWNER_MAY_WRITE = 0o200

# Python announces these, and their paths then go to code that has no hook.
EVENTS_WITH_PATHS = {"ctypes.dlopen", "sqlite3.connect", "os.system", "subprocess.Popen"}

# What a solution does with a path. To change a file is to need its old content too.
READ, PROBE, LIST, WRITE, CHANGE = "read", "probe", "list", "write", "change"

open_file = io.open


def mode_of(path: str) -> int:
    """0 if nothing is there."""
    try:
        return stat(path).st_mode
    except (OSError, ValueError):
        return 0


def make_folders(path: str) -> None:
    if not mode_of(path):
        make_folders(os.path.dirname(path))
        mkdir(path)


def copy_file(original: str, own: str) -> None:
    make_folders(os.path.dirname(own))
    with open_file(original, "rb") as old, open_file(own, "wb") as copy:
        copy.writelines(old)
    chmod(own, mode_of(original) | OWNER_MAY_WRITE)


def is_inside(path: str, folder: str) -> bool:
    return os.path.normcase(path + os.sep).startswith(os.path.normcase(os.path.join(folder, "")))


def joined(folder: str, name: str) -> str:
    return os.path.normpath(os.path.join(folder, name))


class Job:
    """Decides what each path means. A name is a path from the work folder, with '/' in it."""

    def __init__(self, place: str) -> None:
        self.place = os.path.abspath(place)
        with open_file(joined(place, "settings"), "rb") as settings:
            fields = os.fsdecode(settings.read()).split("\0")
        work, self.way_to_tree, source_folder, user_folder, *left_out = fields
        self.work = os.path.abspath(work)
        self.source_folder = os.path.abspath(source_folder)
        self.user_folder = os.path.abspath(user_folder)
        self.left_out = set(left_out)
        self.spellings = {self.work, os.path.realpath(work)}  # Windows has short and long names
        self.mirrors = {self.source_folder: "."}  # the user's own paths, and their names here
        self.told: "Set[Tuple[str, str]]" = set()
        self.is_resolving = False

    def tell(self, kind: str, name: str) -> None:
        if (kind, name) not in self.told and len(self.told) < MOST_TOLD:
            self.told.add((kind, name))
            with open_file(joined(self.place, "seen"), "ab") as seen:
                seen.write(os.fsencode(kind + " " + name + "\0"))

    def is_foreign(self, path: str) -> bool:
        """True for what belongs to the system, to Python or to the tools."""
        folders = [os.path.dirname(self.place), os.path.dirname(os.__file__), "/proc"]
        if not is_inside(path, "/dev/shm"):  # which is a disk like any other
            folders.append("/dev")
        if is_inside(path, self.source_folder):
            parts = os.path.relpath(path, self.source_folder).split(os.sep)
        else:
            parts = path.split(os.sep)
        is_installed = "site-packages" in parts or "dist-packages" in parts
        return is_installed or any(is_inside(path, folder) for folder in folders)

    def is_in_tree(self, path: str) -> bool:
        return any(is_inside(path, joined(work, self.way_to_tree)) for work in self.spellings)

    def resolve_links(self, path: str) -> str:
        """realpath calls lstat, whose hook must not redirect it."""
        self.is_resolving = True
        try:
            return os.path.realpath(path)
        finally:
            self.is_resolving = False

    def name_of(self, path: str) -> "Optional[str]":
        """None for a path that is neither in the job's tree nor in the source's folder."""
        path = os.path.abspath(path)
        for work in self.spellings:
            if is_inside(path, joined(work, self.way_to_tree)):
                return os.path.relpath(path, work).replace(os.sep, "/")
        if self.is_foreign(path):
            return None
        for spelling in (path, self.resolve_links(path)):
            for mirror, name in list(self.mirrors.items()):
                if is_inside(spelling, mirror):
                    rest = os.path.relpath(spelling, mirror)
                    return self.name_of(joined(joined(self.work, name), rest))
        return None

    def find_original(self, name: str) -> "Optional[str]":
        if name in self.left_out:
            return None
        for folder in (self.source_folder, self.user_folder):
            path = joined(folder, name)
            if mode_of(path):
                self.mirrors.setdefault(path, name)
                return path
        return None

    def redirect(self, path: "Any", use: str) -> "Any":
        """The path that is to be used in place of the solution's."""
        if isinstance(path, int) or self.is_resolving:
            return path
        written = os.fsdecode(path)
        if written in STANDARD_INPUT:
            return joined(self.place, "input")
        is_module = written.endswith(".py") and not self.is_in_tree(os.path.abspath(written))
        if is_module and use in (READ, PROBE):
            return path  # a traceback quotes a module, which is no data
        name = self.name_of(written)
        if name is not None:
            return self.choose_file(name, use)
        if self.is_foreign(os.path.abspath(written)):
            return path
        if use not in (PROBE, LIST):
            self.tell("outside", written)
        return self.choose_outside(os.path.abspath(written), use) or path

    def choose_outside(self, path: str, use: str) -> "Optional[str]":
        """A write outside the source's folder goes to a stand-in, and later reads follow it."""
        own = joined(self.place, "outside/" + path.replace(":", ""))
        if mode_of(path) & FOLDER_BIT:
            return None
        if use not in (WRITE, CHANGE):
            return own if mode_of(own) else None
        if mode_of(os.path.dirname(path)):
            make_folders(os.path.dirname(own))
        if use == CHANGE and mode_of(path) and not mode_of(own):
            copy_file(path, own)
        return own

    def choose_file(self, name: str, use: str) -> str:
        own = joined(self.work, name)
        if use == WRITE:
            if self.find_original(os.path.dirname(name) or "."):
                make_folders(os.path.dirname(own))
            return own
        original = self.find_original(name)
        if original and mode_of(original) & FOLDER_BIT:
            make_folders(own)
            return original if use == LIST else own
        if use in (READ, CHANGE):
            self.tell(READ, name)
        elif use == PROBE and not original and not mode_of(own):
            self.tell(PROBE, name)
        if use == CHANGE:
            self.left_out.add(name)  # so that it is gone if it is removed
        if not original or mode_of(own):
            return own
        if use != CHANGE:
            return original
        copy_file(original, own)
        return own

    def fetch(self, path: str) -> None:
        """Copies a file of the user's to where a path in the job's tree leads."""
        own = os.path.abspath(path)
        name = self.name_of(own) if self.is_in_tree(own) else None
        if name is None or mode_of(own):
            return
        original = self.find_original(name)
        if original and not mode_of(original) & FOLDER_BIT:
            self.tell(READ, name)
            copy_file(original, own)
            marked = stat(joined(self.place, "settings")).st_mtime  # so it counts as not written
            utime(own, (marked, marked))

    def fetch_named(self, value: object) -> None:
        """The value may be a path, a command or a list of words."""
        if isinstance(value, (list, tuple)):
            for item in value:
                self.fetch_named(item)
        elif isinstance(value, (str, bytes, os.PathLike)):
            text = os.fsdecode(value)
            for word in [text, *text.split()]:
                self.fetch(word.strip("'\""))

    def on_event(self, event: str, arguments: "Tuple[object, ...]") -> None:
        is_read = event == "open" and arguments[1] == "r"
        if event in EVENTS_WITH_PATHS:
            self.fetch_named(arguments)
        elif is_read and isinstance(arguments[0], str):
            self.fetch(arguments[0])


class Hook:
    """Stands in for a function whose first argument is a path.

    It is an object, since a class that kept a function would turn it into a method.
    """

    def __init__(self, job: Job, function: "Callable[..., Any]", use: "Callable[..., str]") -> None:
        self.job = job
        self.function = function
        self.use = use

    def __call__(self, path: "Any" = ".", *rest: "Any", **named: "Any") -> "Any":
        path = named.pop("file", path)
        if named.get("dir_fd") is None:
            path = self.job.redirect(path, self.use(*rest, **named))
        return self.function(path, *rest, **named)


def use_of_mode(mode: str = "r", *rest: object, **named: object) -> str:
    if "w" in mode or "a" in mode or "x" in mode:
        return WRITE
    return CHANGE if "+" in mode else READ


def use_of_flags(flags: int, *rest: object, **named: object) -> str:
    if flags & (os.O_WRONLY | os.O_CREAT):
        return WRITE
    return CHANGE if flags & os.O_RDWR else READ


def hook_files(job: Job) -> None:
    def hook(module: object, names: str, use: str) -> None:
        for name in names.split():
            if hasattr(module, name):
                setattr(module, name, Hook(job, getattr(module, name), lambda *rest, **named: use))

    def with_target(move: "Callable[..., None]") -> "Callable[..., None]":
        return lambda source, target, **named: move(source, job.redirect(target, WRITE), **named)

    class FileIO(io.FileIO):
        def __init__(self, file: "Any", mode: str = "r", *rest: "Any", **named: "Any") -> None:
            super().__init__(job.redirect(file, use_of_mode(mode)), mode, *rest, **named)

    setattr(io, "FileIO", FileIO)
    setattr(io, "open", Hook(job, io.open, use_of_mode))
    setattr(builtins, "open", io.open)
    setattr(os, "open", Hook(job, os.open, use_of_flags))
    setattr(os, "rename", with_target(os.rename))
    setattr(os, "replace", with_target(os.replace))
    hook(os, "stat lstat access chdir listxattr getxattr", PROBE)
    hook(os.path, "exists lexists isfile isdir", PROBE)
    hook(os, "listdir scandir", LIST)
    hook(os, "mkdir", WRITE)
    hook(os, "remove unlink rmdir rename replace chmod utime truncate", CHANGE)
    if hasattr(sys, "addaudithook"):  # from Python 3.8
        sys.addaudithook(job.on_event)


class NeighbourFinder:
    """Finds the modules beside the source, and makes them seem to lie in the job's folder.

    One that has the name of a standard or an installed module is used only under -X own-modules.
    """

    def __init__(self, job: Job, usual: "Any") -> None:
        self.job = job
        self.usual = usual
        self.names: "Dict[str, Optional[str]]" = {}

    def name_of(self, folder: str) -> "Optional[str]":
        folder = os.path.abspath(folder)
        if folder not in self.names:
            self.names[folder] = self.job.name_of(folder)
        return self.names[folder]

    def moved(self, path: str) -> str:
        return joined(self.job.work, os.path.relpath(path, self.job.source_folder))

    def find_spec(
        self, module: str, path: "Optional[Sequence[str]]" = None, target: object = None
    ) -> "Optional[ModuleSpec]":
        own_folders: "List[str]" = []
        other_folders: "List[str]" = []
        for folder in sys.path if path is None else path:
            name = self.name_of(folder)
            if name is None:
                other_folders.append(folder)
            else:
                own_folders.append(joined(self.job.source_folder, name))
        own: "Optional[ModuleSpec]" = self.usual.find_spec(module, own_folders)
        if own is None:
            return None
        other: "Optional[ModuleSpec]" = self.usual.find_spec(module, other_folders)
        if other and own.has_location:
            self.job.tell("module", module)
        prefers_own = own.has_location and "own-modules" in sys._xoptions
        if other and not prefers_own:
            return other
        if own.origin and own.has_location:
            own.origin = self.moved(own.origin)
        if own.submodule_search_locations is not None:
            own.submodule_search_locations = list(map(self.moved, own.submodule_search_locations))
        return own


def do_the_work_of_site() -> None:
    """Python's `site` module can take most of a short run's time, so it is switched off."""
    with open_file(joined(os.path.dirname(__file__), "module-paths"), "rb") as saved:
        sys.path[1:] = os.fsdecode(saved.read()).split("\0")
    for name in ("exit", "quit"):
        setattr(builtins, name, lambda code=None: sys.exit(code))


def show_error(kind: "Any", error: BaseException, trace: "Any") -> None:
    """Leaves this file's frames out."""
    while trace and trace.tb_frame.f_globals is globals():
        trace = trace.tb_next
    sys.__excepthook__(kind, error.with_traceback(trace), trace)


def start_following(source: str) -> None:
    import atexit
    from follow import Follower

    del sys.modules["follow"]  # the user may have a module of that name
    follower = Follower(source)
    atexit.register(follower.finish)
    follower.start()


def main() -> None:
    job = Job(os.environ["SOLVER_JOB"])
    del sys.argv[0]
    path = joined(job.work, sys.argv[0])
    with open_file(path, "rb") as source:
        code = compile(source.read(), path, "exec")
    if sys.flags.no_site:
        do_the_work_of_site()
    if "follow" in sys._xoptions:
        start_following(path)
    sys.path[0] = job.work
    index = [getattr(finder, "__name__", "") for finder in sys.meta_path].index("PathFinder")
    sys.meta_path.insert(index, NeighbourFinder(job, sys.meta_path[index]))
    sys.excepthook = show_error
    hook_files(job)

    solution = type(sys)("__main__")
    solution.__file__ = path
    setattr(solution, "__builtins__", builtins)
    sys.modules["solver starter"] = sys.modules["__main__"]  # so that its globals stay alive
    sys.modules["__main__"] = solution
    exec(code, vars(solution))


main()
