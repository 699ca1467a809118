#!/usr/bin/env bash
# Builds the C++ with clang and tests the result, then compiles it for aarch64.
# On Debian: apt-get install clang libomp-dev g++-aarch64-linux-gnu
set -euo pipefail
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$(dirname "$0")/.."
git ls-files -z | xargs -0 cp --parents -t "$work"
cd "$work"

CC=clang CXX=clang++ python setup.py -q build_ext --inplace
python -c "import hypkern._C"
python -m pytest -q -k "not triton and not torch-" tests/test_{layouts,rim,known_faults,distances,knn}.py

include=$(python -c "import sysconfig; print(sysconfig.get_path('include'))")
csrc=hypkern/_runtime/cpu/csrc
generated=$(echo build/temp.*/generated)
find "$csrc" "$generated" -name '*.cpp' | xargs -P "$(nproc)" -I{} aarch64-linux-gnu-g++ -std=c++17 -O1 -fPIC -fopenmp \
    -Wno-psabi -DHYPKERN_ISA=baseline -I"$include" -I"$csrc" -I"$generated" -c {} -o {}.o
aarch64-linux-gnu-g++ -shared -fopenmp "$csrc"/*.o "$generated"/*.o -o aarch64.so
echo "clang and aarch64 builds passed"
