# make demo | test | bench | install | uninstall | generate | clean
# docs/building.md has the variables.

PREFIX ?= /usr/local
# Absolute, or relative to PREFIX.
LIBDIR ?= lib
FEATURES ?= compat
PROFILE ?= release
# A Rust target triple, to cross-compile.
TARGET ?=
CARGO ?= cargo
RUSTC ?= rustc
PYTHON ?= python3
CARGO_TARGET_DIR ?= target
export CARGO_TARGET_DIR

# The first match, because `cargo package` gives each dependency a `version` line too.
VERSION := $(firstword $(shell sed -n 's/^version = "\(.*\)"/\1/p' Cargo.toml))
MAJOR := $(firstword $(subst ., ,$(VERSION)))
BUILT := $(CARGO_TARGET_DIR)/$(if $(TARGET),$(TARGET)/)$(patsubst dev,debug,$(PROFILE))
# Tests, benchmarks and the demo use an installed copy, as users do.
SCRATCH := $(abspath $(BUILT))/scratch
STAGE := $(SCRATCH)/stage
C_TESTS := $(SCRATCH)/c-tests
SCRIPT := STAGE="$(STAGE)" CC="$(CC)" CXX="$(CXX)"
STRICT := -Wall -Wextra -Werror

SYSTEM := $(or $(TARGET),$(shell $(RUSTC) -vV 2>/dev/null | sed -n 's/^host: //p'),$(shell uname -s))
TOOL := snisnet
ARCHIVE := libsnisnet.a
ifneq ($(findstring windows,$(SYSTEM)),)
TOOL := snisnet.exe
SHARED := snisnet.dll
SHARED_FILE := $(SHARED)
ARCHIVE := $(if $(filter %-msvc,$(SYSTEM)),snisnet.lib,$(ARCHIVE))
IMPORT_LIBRARY := $(if $(filter %-msvc,$(SYSTEM)),snisnet.dll.lib,libsnisnet.dll.a)
override FEATURES :=
else ifneq ($(filter Darwin %-darwin,$(SYSTEM)),)
SHARED := libsnisnet.dylib
SONAME := libsnisnet.$(MAJOR).dylib
SHARED_FILE := libsnisnet.$(VERSION).dylib
RPATH := @rpath/
else
SHARED := libsnisnet.so
SONAME := $(SHARED).$(MAJOR)
SHARED_FILE := $(SHARED).$(VERSION)
RPATH :=
endif

# `make install PREFIX=~/x` reaches us with the tilde unexpanded under some shells.
prefix := $(patsubst ~/%,$(HOME)/%,$(PREFIX))
libdir := $(if $(filter /%,$(firstword $(LIBDIR))),$(LIBDIR),$(prefix)/$(LIBDIR))
dest := $(DESTDIR)$(prefix)
destlib := $(DESTDIR)$(libdir)
target := $(if $(TARGET),--target $(TARGET))
linker_variable := $(shell echo CARGO_TARGET_$(TARGET)_LINKER | tr a-z.- A-Z__)
linker := $(or $($(linker_variable)),$(CC))
compat := $(filter compat,$(FEATURES))
COMPAT_HEADERS := packed_buffer.h socket_io.h ssgl.h
HEADERS := $(filter-out $(if $(compat),,$(COMPAT_HEADERS)),$(notdir $(wildcard include/snisnet/*)))
MODULES := snisnet $(if $(compat),snisnet-2013)
CMAKE_FILES := snisnet-config.cmake snisnet-config-version.cmake

.PHONY: all install uninstall stage stage-library generate demo test test-programs test-rust test-c
.PHONY: test-exports test-install test-install-then-demo test-python
.PHONY: abi-check abi-update abi-freeze soak bench bench-server bench-echo bench-decode clean

all:
	$(CARGO) build --locked --profile $(PROFILE) $(target) $(if $(TOOL),,--lib) \
	  $(if $(compat),,--no-default-features --features cli)
ifndef IMPORT_LIBRARY
	@sh packaging/seal.sh "$(BUILT)/$(SHARED)" "$(BUILT)/$(ARCHIVE)" "$(BUILT)/sealed.a" $(linker)
endif
	@$(RUSTC) $(target) --print cfg >"$(BUILT)/cfg.txt"
	@sh packaging/system-libs.sh $(RUSTC) $(target) >"$(BUILT)/system-libs.txt"

# root seldom has Rust, so `make && sudo make install` installs what is already built.
install: $(if $(shell command -v $(CARGO)),all)
	@test -f "$(BUILT)/system-libs.txt" || { echo "$(CARGO) is not on PATH: run make first"; exit 1; }
	install -d "$(dest)/bin" "$(dest)/include/snisnet" \
	  "$(destlib)/pkgconfig" "$(destlib)/cmake/snisnet" "$(dest)/share/snisnet"
	install -C -m 644 wireshark/snisnet.lua "$(dest)/share/snisnet"
ifneq ($(TOOL),)
	install -C -m 755 "$(BUILT)/$(TOOL)" "$(dest)/bin"
endif
	install -C -m 644 $(HEADERS:%=include/snisnet/%) "$(dest)/include/snisnet"
ifdef IMPORT_LIBRARY
	install -C -m 755 "$(BUILT)/$(SHARED)" "$(dest)/bin"
	install -C -m 644 "$(BUILT)/$(IMPORT_LIBRARY)" "$(BUILT)/$(ARCHIVE)" "$(destlib)"
else
	install -C -m 644 "$(BUILT)/sealed.a" "$(destlib)/$(ARCHIVE)"
	install -C -m 755 "$(BUILT)/$(SHARED)" "$(destlib)/$(SHARED_FILE)"
	ln -sf $(SHARED_FILE) "$(destlib)/$(SONAME)"
	ln -sf $(SONAME) "$(destlib)/$(SHARED)"
endif
	@SHARED_FILE=$(SHARED_FILE) SONAME=$(RPATH)$(SONAME) IMPORT_LIBRARY=$(IMPORT_LIBRARY) \
	  ARCHIVE=$(ARCHIVE) sh packaging/fill.sh "$(dest)" "$(destlib)" $(VERSION) "$(BUILT)" \
	  $(MODULES:%=pkgconfig/%.pc) $(CMAKE_FILES:%=cmake/snisnet/%)

uninstall:
	rm -f "$(dest)/bin/$(TOOL)" $(if $(IMPORT_LIBRARY),"$(dest)/bin/$(SHARED)") \
	  "$(dest)/share/snisnet/snisnet.lua" \
	  $(patsubst include/%,"$(dest)/include/%",$(wildcard include/snisnet/*))
	rm -f $(foreach file,$(ARCHIVE) $(IMPORT_LIBRARY) $(SHARED) $(SONAME) $(SHARED_FILE) \
	  pkgconfig/snisnet.pc pkgconfig/snisnet-2013.pc \
	  $(CMAKE_FILES:%=cmake/snisnet/%),"$(destlib)/$(file)")
	@rmdir "$(dest)/include/snisnet" "$(dest)/share/snisnet" "$(destlib)/cmake/snisnet" \
	  2>/dev/null || true

stage:
	@$(MAKE) -s install PREFIX="$(STAGE)" LIBDIR=lib DESTDIR=

generate:
	$(CARGO) run --quiet --package xtask

# The demo does not use the tool, and so does not wait for it to be compiled.
stage-library:
	@$(MAKE) -s stage TOOL=

demo: export PKG_CONFIG_PATH = $(STAGE)/lib/pkgconfig
demo: stage-library
	$(CC) $(STRICT) examples/demo.c $$(pkg-config --cflags --libs snisnet) \
	  -Wl,-rpath,"$(STAGE)/lib" -o "$(SCRATCH)/demo"
	$(CXX) -std=c++17 $(STRICT) examples/patrol/patrol.cpp $$(pkg-config --cflags --libs snisnet) \
	  -Wl,-rpath,"$(STAGE)/lib" -o "$(SCRATCH)/patrol"
	@"$(SCRATCH)/patrol" 127.0.0.1 0 0 "Demo $$$$" \
	  >/dev/null 2>"$(SCRATCH)/demo-server.log" & \
	server=$$!; trap 'kill $$server; wait $$server' EXIT; \
	"$(SCRATCH)/demo" "Demo $$$$" || { cat "$(SCRATCH)/demo-server.log"; exit 1; }

# Many tests wait more than they work, so the steps run side by side. The output of each step is
# printed when that step ends.
test: stage
	@$(MAKE) --no-print-directory -j $(if $(filter output-sync,$(.FEATURES)),--output-sync=recurse) \
	  -o stage XTASK="$(abspath $(CARGO_TARGET_DIR))/debug/xtask" \
	  test-rust test-exports test-python abi-check test-install-then-demo

# Built beside the tests, xtask shares their dependencies. By itself it would need them with other
# features, and so would compile the library again.
test-programs:
	$(CARGO) build --locked --workspace --bins --tests

test-rust: export RUST_TEST_THREADS ?= 8
test-rust: test-programs
	$(CARGO) test --locked --workspace

test-c: stage $(if $(XTASK),test-programs)
	@$(MAKE) --no-print-directory -j 4 -C c-tests \
	  STAGE="$(STAGE)" OUT="$(C_TESTS)$(if $(SANITIZE),-sanitized)"

test-exports: test-c
	@$(SCRIPT) OUT="$(SCRATCH)/exports" C_TESTS="$(C_TESTS)" bash tests/install/exports.sh

test-install: stage
	@$(SCRIPT) OUT="$(SCRATCH)/install-tests" \
	  COMPAT_HEADERS="$(COMPAT_HEADERS)" MAKE="$(MAKE)" bash tests/install/run.sh

# Both advertise a game on SSLP's default port, and could find each other's.
test-install-then-demo: test-install
	@$(MAKE) --no-print-directory -o stage-library demo

test-python: stage
	@$(SCRIPT) OUT="$(SCRATCH)/wheel" PYTHON="$(PYTHON)" \
	  SNISNET_WHEEL_LIBRARY="$(STAGE)/lib/$(SHARED_FILE)" bash python/tests/run.sh

abi-check abi-update abi-freeze: stage
	@$(SCRIPT) OUT="$(SCRATCH)/$@" bash abi/guard.sh $(@:abi-%=%)

soak:
	SOAK_MINUTES=1440 $(CARGO) test --locked --release --test library _soak:: -- --nocapture

bench: stage
	@$(MAKE) --no-print-directory -C benches/codec STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"
	$(CARGO) bench --locked --quiet --bench tick --bench delivery --bench discovery
	@$(MAKE) --no-print-directory -j 1 -o stage bench-server bench-echo bench-decode

# ONLY picks among the rows that docs/performance.md names.
bench-server: stage
	@$(MAKE) -s -C benches/engine hosts STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"
	ENGINE_HOSTS="$(SCRATCH)/bench" $(CARGO) bench --locked --quiet --bench server -- $(ONLY)

bench-echo: stage
	@$(MAKE) -s -C benches/engine echo STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"

bench-decode:
	$(CARGO) bench --locked --quiet --bench decode

clean:
	$(CARGO) clean
