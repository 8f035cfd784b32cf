# C code that xtask generates from tests/data. xtask is built for this machine even when the tests
# are for another. `make test` sets XTASK to a copy that it has already built.
XTASK ?= $(or $(CARGO),cargo) run --quiet --locked --package xtask --

$(OUT)/vectors.o: $(OUT)/vectors.inc
$(OUT)/vectors.inc: ../tests/data/marshal/vectors.jsonl

$(OUT)/codec068_values.o: $(OUT)/captures.inc
$(OUT)/captures.inc: $(wildcard ../tests/data/snis068/*.jsonl) ../include/snisnet/snis068.h

$(OUT)/%.inc: ../xtask/src/%.rs | $(OUT)
	@cd .. && unset CC CFLAGS CARGO_BUILD_TARGET MAKEFLAGS && $(XTASK) $* > $@.part
	@mv $@.part $@
