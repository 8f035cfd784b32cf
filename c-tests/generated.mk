# C that xtask writes from tests/data. It runs on this machine even when the tests are for another.
$(OUT)/vectors.shared $(OUT)/vectors.static: $(OUT)/vectors.inc
$(OUT)/vectors.inc: ../tests/data/marshal/vectors.jsonl

$(OUT)/codec068_values.shared $(OUT)/codec068_values.static: $(OUT)/captures.inc
$(OUT)/captures.inc: $(wildcard ../tests/data/snis068/*.jsonl) ../include/snisnet/snis068.h

$(OUT)/%.inc: ../xtask/src/%.rs | $(OUT)
	@cd .. && unset CC CFLAGS CARGO_BUILD_TARGET MAKEFLAGS && \
	  $(or $(CARGO),cargo) run --quiet --locked --package xtask -- $* > $@.part
	@mv $@.part $@
