# make demo | test | bench | install | uninstall | generate | clean

PREFIX ?= /usr/local
# Absolute, or relative to PREFIX: LIBDIR=lib64
LIBDIR ?= lib
CARGO ?= cargo
PROFILE ?= release
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

VERSION := $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml)
MAJOR := $(firstword $(subst ., ,$(VERSION)))
BUILT := $(CARGO_TARGET_DIR)/$(patsubst dev,debug,$(PROFILE))
# Tests and the demo use an installed copy, as users do.
SCRATCH := $(abspath $(BUILT))/scratch
STAGE := $(SCRATCH)/stage

libdir := $(if $(filter /%,$(LIBDIR)),$(LIBDIR),$(PREFIX)/$(LIBDIR))
dest := $(DESTDIR)$(PREFIX)
destlib := $(DESTDIR)$(libdir)

.PHONY: all install stage generate test test-rust test-c bench clean

all:
	$(CARGO) build --locked --profile $(PROFILE)

install: all
	install -d "$(dest)/bin" "$(dest)/include/snisnet" "$(destlib)/pkgconfig"
	install -C -m 755 "$(BUILT)/snisnet" "$(dest)/bin"
	install -C -m 644 include/snisnet/* "$(dest)/include/snisnet"
	install -C -m 644 "$(BUILT)/libsnisnet.a" "$(destlib)"
	install -C -m 755 "$(BUILT)/libsnisnet.so" "$(destlib)/libsnisnet.so.$(VERSION)"
	ln -sf libsnisnet.so.$(VERSION) "$(destlib)/libsnisnet.so.$(MAJOR)"
	ln -sf libsnisnet.so.$(MAJOR) "$(destlib)/libsnisnet.so"
	for module in snisnet snisnet-2013; do \
	  sed -e 's|@VERSION@|$(VERSION)|' -e 's|@LIB_TO_PREFIX@|..|' \
	    -e 's|@SYSTEM_LIBS@|-lgcc_s -lutil -lrt -lpthread -lm -ldl -lc|' \
	    pkgconfig/$$module.pc.in > "$(destlib)/pkgconfig/$$module.pc"; \
	done

stage:
	@$(MAKE) -s install PREFIX="$(STAGE)" LIBDIR=lib DESTDIR=

generate:
	$(CARGO) run --quiet --package xtask

test: test-rust test-c

test-rust:
	$(CARGO) test --locked --workspace

test-c: stage
	@$(MAKE) --no-print-directory -C c-tests STAGE="$(STAGE)" OUT="$(SCRATCH)/c-tests"

bench: stage
	@$(MAKE) --no-print-directory -C benches/codec STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"

clean:
	$(CARGO) clean
