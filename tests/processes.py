"""Two processes that meet on the loopback interface."""

import os
import socket
import subprocess
import sys


def torchrun(*argv):
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        port = probe.getsockname()[1]
    loopback = "lo0" if sys.platform == "darwin" else "lo"
    launch = ["-m", "torch.distributed.run", "--nproc-per-node=2", "--master-addr=127.0.0.1", f"--master-port={port}"]
    environment = {**os.environ, "OMP_NUM_THREADS": "1", "GLOO_SOCKET_IFNAME": loopback}
    subprocess.run([sys.executable, *launch, *map(str, argv)], env=environment, check=True, timeout=300)
