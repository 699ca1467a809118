"""What a fresh Python process does on importing hypkern or running its command."""

import os
import subprocess
import sys

from tests.processes import printed_by


def test_a_reader_that_has_gone_ends_the_command_quietly():
    reading, writing = os.pipe()
    os.close(reading)
    result = subprocess.run([sys.executable, "-m", "hypkern", "info"], stdout=writing, stderr=subprocess.PIPE)
    os.close(writing)
    assert (result.returncode, result.stderr) == (141, b"")


def test_importing_hypkern_stays_light():
    code = "import sys, hypkern; hypkern.optim.RiemannianAdam; print({'geoopt', 'torch._dynamo'} & set(sys.modules))"
    assert printed_by(code) == "set()\n"
