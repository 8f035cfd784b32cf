#!/usr/bin/env bash
# Uses the installed library in each way that a user would. Called by `make test-install`.
source tests/install/common.sh

[[ $(uname -s) == Linux ]] || { skip "install tests" "they read ELF files and /proc"; exit; }
for test in headers library archive layouts documents without_rust examples patrol; do
    OUT=$OUT/$test bash "tests/install/$test.sh" || fail "$test.sh"
    echo "install: $test passed"
done
