#!/usr/bin/env bash
# Installs the last commit as a wheel, an sdist and a git URL, outside the checkout, and trains with each.
# Each argument, such as python3.12:2.6.0, also tests that same wheel on that Python and torch.
set -euo pipefail
repo=$(cd "$(dirname "$0")/.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

train() {
    "$1/bin/hypkern" info | grep "compiled SIMD kernels"
    "$1/bin/hypkern" train --epochs 2 --quiet --out "$(mktemp -d -p "$work")/run"
}

git clone -q "$repo" source
python -m venv venv
venv/bin/pip install -q torch==2.13.0 build
venv/bin/python -m build --outdir dist source >build.log  # the wheel is built from the sdist
for target in "$(echo dist/*.whl)[gan]" dist/*.tar.gz "git+file://$work/source"; do
    venv/bin/pip install -q "$target"
    train venv
    venv/bin/pip uninstall -qy hypkern
done

cp -r source/tests .
for pair in "$@"; do
    "${pair%:*}" -m venv other
    other/bin/pip install -q "torch==${pair#*:}" "$(echo dist/*.whl)[gan,geoopt]" pytest hypothesis
    train other
    other/bin/python -m pytest -q -k "not triton and not baseline and not avx2 and not onnx" \
        tests/test_{autograd,distances,errors,layers,known_faults,router,sequential,tooling,torch_private}.py
    rm -rf other
done
