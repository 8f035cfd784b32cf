#!/usr/bin/env bash
# Drives the pages in Chromium, against patrol, `serve` and `replay`. Called by `make test-web`.
source tests/install/common.sh

have node "the browser tests" && have "${CHROMIUM:-chromium}" "the browser tests" || exit 0
if [[ ! -d tests/web/node_modules ]]; then
    skip "the browser tests" "\`npm ci --prefix tests/web\` has not been run"
    exit 0
fi

SNISNET_TOOL=$STAGE/bin/snisnet node --test --test-concurrency=2 --test-reporter=spec \
    ${ONLY:+"--test-name-pattern=$ONLY"} tests/web/*.test.js
