# Compares the packed_buffer API of the shared library in STAGE with inline C. `make bench` calls
# this.
#
# ORIGINAL="path ..." adds a third implementation: objects or libraries with the same API. A
# relative path starts at the root of the repository.
# Each implementation is a program. They run alternately for ROUNDS rounds, and the best time of
# each case counts.

ROUNDS ?= 200
PKG_CONFIG := PKG_CONFIG_PATH=$(STAGE)/lib/pkgconfig pkg-config
BUILD := $(CC) -std=gnu11 -O3 -ffp-contract=off -Wall -Wextra -Werror -pthread -I$(OUT) \
	$(shell $(PKG_CONFIG) --cflags snisnet)
SIDES := snisnet inline $(if $(ORIGINAL),original)
ORIGINALS := $(abspath $(foreach path,$(ORIGINAL),$(if $(filter /%,$(path)),,../../)$(path)))
LINK_ORIGINAL := $(ORIGINALS) stacktrace.c $(foreach path,$(ORIGINALS),-Wl,-rpath,$(dir $(path)))
SOURCES := main.c fields.h $(OUT)/formats.h

.PHONY: run variadic typed client $(OUT)/original
run: variadic typed client

typed client:
	@mkdir -p $(OUT)
	@$(BUILD) $@.c $(LINK_ORIGINAL) $(shell $(PKG_CONFIG) --libs snisnet) -lm \
	  -Wl,-rpath,$(STAGE)/lib -o $(OUT)/$@
	@$(OUT)/$@ $(if $(ORIGINAL),original,variadic)

variadic: $(SIDES:%=$(OUT)/%)
	@for round in $$(seq $(ROUNDS)); do \
	  for side in $(SIDES); do $(OUT)/$$side $$side || exit 1; done; \
	done > $(OUT)/codec.tsv
	@awk -v all=$(OUT)/formats.txt -f report.awk $(OUT)/codec.tsv

$(OUT)/snisnet: $(OUT)/library.o $(STAGE)/lib/libsnisnet.so
	@$(BUILD) $< $(shell $(PKG_CONFIG) --libs snisnet) -Wl,-rpath,$(STAGE)/lib -o $@
$(OUT)/original: $(OUT)/library.o
	@$(BUILD) $< $(LINK_ORIGINAL) -lm -o $@
$(OUT)/library.o: $(SOURCES) library.h
	@$(BUILD) -DSIDE='"library.h"' -c main.c -o $@
$(OUT)/inline: $(SOURCES) inline.h
	@$(BUILD) -DSIDE='"inline.h"' main.c -o $@

$(OUT)/formats.h: formats.awk ../../tests/data/marshal/formats.tsv
	@mkdir -p $(OUT)
	@awk -f $^ > $@
