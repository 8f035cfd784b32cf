# The generator runs on this machine even when the tests are built for another.
$(OUT)/vectors.shared $(OUT)/vectors.static: $(OUT)/vectors.inc
$(OUT)/vectors.inc: ../tests/data/marshal/vectors.jsonl ../xtask/src/vectors.rs | $(OUT)
	@cd .. && unset CC CFLAGS CARGO_BUILD_TARGET MAKEFLAGS && \
	  $(or $(CARGO),cargo) run --quiet --locked --package xtask -- vectors > $@.part
	@mv $@.part $@
