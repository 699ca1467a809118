"""Fresh Python processes."""

import os
import socket
import subprocess
import sys


def python(code, **environment):
    """The finished process, with its output as text. It may have failed."""
    return subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, env=os.environ | environment)


def printed_by(code, **environment):
    """The output of a process that must succeed."""
    result = python(code, **environment)
    assert result.returncode == 0, result.stderr
    return result.stdout


def torchrun(*argv):
    """Two processes that meet on the loopback interface."""
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    launch = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": loopback}
    subprocess.run([sys.executable, *launch, *map(str, argv)], env=environment, check=True, timeout=300)
