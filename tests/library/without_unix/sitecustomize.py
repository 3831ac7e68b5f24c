"""With this folder on PYTHONPATH, Python lacks what it lacks on Windows, and so do its children.

The standard library still needs some of it to run here, so it is imported first.
"""

import asyncio
import multiprocessing
import multiprocessing.popen_fork
import multiprocessing.popen_spawn_posix
import multiprocessing.resource_tracker
import os
import signal
import socket
import subprocess
import sys
import types
import warnings
from multiprocessing import context

_MISSING = {
    os: """fork forkpty register_at_fork sched_getaffinity getuid geteuid getgid killpg setsid
        getloadavg nice chown mkfifo statvfs wait4 pread pwrite O_NONBLOCK O_NOFOLLOW""",
    signal: "SIGKILL SIGHUP SIGPIPE SIGALRM SIGCHLD SIGUSR1 SIGUSR2 SIGQUIT alarm setitimer pause",
    socket: "AF_UNIX",
    context: "ForkProcess ForkContext ForkServerProcess ForkServerContext",
    asyncio: "open_unix_connection start_unix_server",
}


def _pair_over_tcp(*ignored):
    with socket.create_server(("127.0.0.1", 0)) as listener:
        return socket.create_connection(listener.getsockname()), listener.accept()[0]


def _refuse_unix_files(event, details):
    if event == "open" and str(details[0]).startswith(("/proc/", "/sys/")):
        raise FileNotFoundError(details[0])


for _user in (multiprocessing.popen_fork, subprocess):
    _user.signal = types.SimpleNamespace(**vars(signal))
for _module, _names in _MISSING.items():
    for _name in _names.split():
        vars(_module).pop(_name, None)
for _name in ("create_unix_connection", "add_signal_handler"):
    delattr(asyncio.SelectorEventLoop, _name)
for _name in ("fork", "forkserver"):
    del context._concrete_contexts[_name]
for _name in ("resource", "fcntl", "termios", "pwd", "grp", "uvloop"):
    sys.modules[_name] = None
multiprocessing.get_all_start_methods = lambda: ["spawn"]
multiprocessing.set_start_method("spawn")
socket.socketpair = _pair_over_tcp
sys.addaudithook(_refuse_unix_files)
# A file that is opened without an encoding would be read as Windows-1252.
warnings.filterwarnings("error", category=EncodingWarning, module=r"topicrank|app\.")
