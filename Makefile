# make demo | play | test | bench | install | uninstall | dist | generate | clean
# docs/install.md has the variables.

PREFIX ?= /usr/local
# Each is absolute, or relative to PREFIX.
BINDIR ?= bin
INCLUDEDIR ?= include
LIBDIR ?= lib
FEATURES ?= compat
PROFILE ?= release
# A Rust target triple, to cross-compile.
TARGET ?=
# What `make dist` packages, and where it puts the packages.
PLATFORMS ?= x86_64 aarch64 armv7 windows
DISTDIR ?= dist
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

HOST := $(or $(shell $(RUSTC) -vV 2>/dev/null | sed -n 's/^host: //p'),$(shell uname -s))
SYSTEM := $(or $(TARGET),$(HOST))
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
untilde = $(patsubst ~/%,$(HOME)/%,$1)
prefix := $(patsubst %/,%,$(call untilde,$(PREFIX)))
folder = $(if $(filter /% ~/%,$(firstword $1)),$(call untilde,$1),$(prefix)/$1)
bindir := $(call folder,$(BINDIR))
includedir := $(call folder,$(INCLUDEDIR))
libdir := $(call folder,$(LIBDIR))
destbin := $(DESTDIR)$(bindir)
destinclude := $(DESTDIR)$(includedir)/snisnet
destlib := $(DESTDIR)$(libdir)
destshare := $(DESTDIR)$(prefix)/share
destunits := $(DESTDIR)$(prefix)/lib/systemd/system

target := $(if $(TARGET),--target $(TARGET))
linker_variable := $(shell echo CARGO_TARGET_$(TARGET)_LINKER | tr a-z.- A-Z__)
linker := $(or $($(linker_variable)),$(CC))
compat := $(filter compat,$(FEATURES))
selection := --locked $(target) $(if $(compat),,--no-default-features --features cli)
check_rust := CARGO="$(CARGO)" RUSTC="$(RUSTC)" sh packaging/check-rust.sh $(TARGET)
fill := DESTDIR="$(DESTDIR)" prefix="$(prefix)" bindir="$(bindir)" includedir="$(includedir)" \
  libdir="$(libdir)" VERSION=$(VERSION) BUILT="$(BUILT)" SHARED_FILE=$(SHARED_FILE) \
  SONAME=$(RPATH)$(SONAME) IMPORT_LIBRARY=$(IMPORT_LIBRARY) ARCHIVE=$(ARCHIVE) sh packaging/fill.sh

COMPAT_HEADERS := packed_buffer.h socket_io.h ssgl.h
ALL_HEADERS := $(notdir $(wildcard include/snisnet/*))
HEADERS := $(filter-out $(if $(compat),,$(COMPAT_HEADERS)),$(ALL_HEADERS))
MODULES := snisnet $(if $(compat),snisnet-2013)
CMAKE_FILES := snisnet-config.cmake snisnet-config-version.cmake
UNITS := $(notdir $(basename $(wildcard packaging/systemd/*.service.in)))
NOTICES := $(CARGO_TARGET_DIR)/gather-notices

# What `snisnet generate` prints, and the place of each under share/. Windows has no use for them.
DOCUMENTS := $(if $(TOOL),$(if $(IMPORT_LIBRARY),,man bash zsh fish))
man_file := man/man1/snisnet.1
bash_file := bash-completion/completions/snisnet
zsh_file := zsh/site-functions/_snisnet
fish_file := fish/vendor_completions.d/snisnet.fish
# A tool for another processor cannot print them here, so one is built for this machine too.
ifeq ($(SYSTEM),$(HOST))
HOST_TOOL ?= "$(BUILT)/$(TOOL)"
else
HOST_TOOL ?= $(CARGO) run --locked --no-default-features --features cli \
  --target-dir "$(CARGO_TARGET_DIR)/host" --
endif

define newline


endef

.PHONY: all rust install uninstall dist stage stage-library generate demo test test-programs
.PHONY: test-rust test-c test-exports test-install test-install-then-demo test-python
.PHONY: play test-web bench-web
.PHONY: abi-check abi-update abi-freeze soak bench bench-server bench-enet bench-decode clean

all: rust $(NOTICES)
	@mkdir -p "$(BUILT)" && rm -f "$(BUILT)/features.txt"
	$(CARGO) build $(selection) --profile $(PROFILE) $(if $(TOOL),,--lib) \
	  --message-format json-render-diagnostics >"$(BUILT)/messages.json"
ifndef IMPORT_LIBRARY
	@sh packaging/seal.sh "$(BUILT)/$(SHARED)" "$(BUILT)/$(ARCHIVE)" "$(BUILT)/sealed.a" $(linker)
endif
	@"$(NOTICES)" "$(BUILT)/messages.json" "$$($(RUSTC) --print sysroot)" "$(BUILT)/notices" \
	  $(CARGO) tree $(selection)
	@for each in $(DOCUMENTS); do $(HOST_TOOL) generate $$each >"$(BUILT)/$$each.txt" || exit; done
	@$(RUSTC) $(target) --print cfg >"$(BUILT)/cfg.txt"
	@sh packaging/system-libs.sh $(RUSTC) $(target) >"$(BUILT)/system-libs.txt"
	@echo $(compat) >"$(BUILT)/features.txt"

rust:
	@$(check_rust)

$(NOTICES): packaging/notices.rs LICENSE | rust
	@mkdir -p "$(@D)"
	$(RUSTC) --edition 2024 $< -o "$@"

# root seldom has Rust, so `make && sudo make install` installs what is already built.
install: $(if $(filter install,$(MAKECMDGOALS)),$(shell $(check_rust) 2>/dev/null && echo all))
	@test -f "$(BUILT)/features.txt" $(DOCUMENTS:%=-a -s "$(BUILT)/%.txt") || \
	  { echo "Run make first, as a user who has Rust." >&2; $(check_rust); exit 1; }
	@test "$$(cat "$(BUILT)/features.txt")" = "$(compat)" || \
	  { echo "The build has other features. Run make FEATURES=$(compat) first." >&2; exit 1; }
	install -d "$(destbin)" "$(destinclude)" "$(destlib)/pkgconfig" "$(destlib)/cmake/snisnet" \
	  "$(destshare)/snisnet" "$(destshare)/doc/snisnet"
	install -C -m 644 $(HEADERS:%=include/snisnet/%) "$(destinclude)"
	install -C -m 644 wireshark/snisnet.lua "$(destshare)/snisnet"
	install -C -m 644 LICENSE "$(BUILT)"/notices/* "$(destshare)/doc/snisnet"
ifdef IMPORT_LIBRARY
	install -C -m 755 "$(BUILT)/$(SHARED)" "$(destbin)"
	install -C -m 644 "$(BUILT)/$(IMPORT_LIBRARY)" "$(BUILT)/$(ARCHIVE)" "$(destlib)"
else
	install -C -m 644 "$(BUILT)/sealed.a" "$(destlib)/$(ARCHIVE)"
	install -C -m 755 "$(BUILT)/$(SHARED)" "$(destlib)/$(SHARED_FILE)"
	ln -sf $(SHARED_FILE) "$(destlib)/$(SONAME)"
	ln -sf $(SONAME) "$(destlib)/$(SHARED)"
endif
	@$(fill) "$(destlib)/pkgconfig" $(MODULES:%=pkgconfig/%.pc.in)
	@$(fill) "$(destlib)/cmake/snisnet" $(CMAKE_FILES:%=packaging/%.in)
ifneq ($(TOOL),)
	install -C -m 755 "$(BUILT)/$(TOOL)" "$(destbin)"
	$(foreach each,$(DOCUMENTS),install -d "$(destshare)/$(dir $($(each)_file))"$(newline) \
	  install -C -m 644 "$(BUILT)/$(each).txt" "$(destshare)/$($(each)_file)"$(newline))
ifneq ($(findstring linux,$(SYSTEM))$(filter Linux,$(SYSTEM)),)
	install -d "$(destunits)"
	@$(fill) "$(destunits)" $(UNITS:%=packaging/systemd/%.in)
endif
endif

uninstall:
ifneq ($(TOOL),)
	rm -f "$(destbin)/$(TOOL)" $(UNITS:%="$(destunits)/%") \
	  $(foreach each,$(DOCUMENTS),"$(destshare)/$($(each)_file)")
endif
	rm -f $(if $(IMPORT_LIBRARY),"$(destbin)/$(SHARED)") $(ALL_HEADERS:%="$(destinclude)/%")
	rm -f $(foreach file,$(ARCHIVE) $(IMPORT_LIBRARY) $(SHARED) $(SONAME) $(SHARED_FILE) \
	  pkgconfig/snisnet.pc pkgconfig/snisnet-2013.pc \
	  $(CMAKE_FILES:%=cmake/snisnet/%),"$(destlib)/$(file)")
	rm -f "$(destshare)/snisnet/snisnet.lua" \
	  $(patsubst %,"$(destshare)/doc/snisnet/%",LICENSE THIRD-PARTY.txt THIRD-PARTY-rust.html)
	@rmdir "$(destinclude)" "$(destlib)/cmake/snisnet" "$(destshare)/snisnet" \
	  "$(destshare)/doc/snisnet" 2>/dev/null || true

dist: rust
	@MAKE="$(MAKE)" PYTHON="$(PYTHON)" HOST=$(HOST) VERSION=$(VERSION) \
	  bash packaging/dist.sh "$(DISTDIR)" $(PLATFORMS)

stage: rust
	@$(MAKE) -s install PREFIX="$(STAGE)" BINDIR=bin INCLUDEDIR=include LIBDIR=lib DESTDIR=

generate: rust
	$(CARGO) run --quiet --package xtask

BUILD_PATROL = $(CXX) -std=c++17 $(STRICT) examples/patrol/patrol.cpp \
  $$(PKG_CONFIG_PATH="$(STAGE)/lib/pkgconfig" pkg-config --cflags --libs snisnet) \
  -Wl,-rpath,"$(STAGE)/lib" -o "$(SCRATCH)/patrol"

# Patrol stays on this machine, and the pages are offered to the LAN. WEB has flags for `snisnet web`.
play: stage
	$(BUILD_PATROL)
	@"$(SCRATCH)/patrol" 127.0.0.1 0 0 "Play $$$$" >/dev/null 2>"$(SCRATCH)/play-server.log" & \
	server=$$!; trap 'kill $$server 2>/dev/null; wait $$server' EXIT; trap : INT TERM; \
	"$(STAGE)/bin/$(TOOL)" web "Play $$$$" --loopback --ship Kestrel --create $(WEB)

# The demo does not use the tool, and so does not wait for it to be compiled.
stage-library:
	@$(MAKE) -s stage TOOL=

demo: export PKG_CONFIG_PATH = $(STAGE)/lib/pkgconfig
demo: stage-library
	$(CC) $(STRICT) examples/demo.c $$(pkg-config --cflags --libs snisnet) \
	  -Wl,-rpath,"$(STAGE)/lib" -o "$(SCRATCH)/demo"
	$(BUILD_PATROL)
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
	@$(MAKE) --no-print-directory -o stage test-web

# Built beside the tests, xtask shares their dependencies. By itself it would need them with other
# features, and so would compile the library again.
test-programs: rust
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
	  TOOLS="$(abspath $(CARGO_TARGET_DIR))/python-tools" bash python/tests/run.sh

test-web: stage
	$(BUILD_PATROL)
	@$(SCRIPT) OUT="$(SCRATCH)/web-tests" SNISNET_PATROL="$(SCRATCH)/patrol" bash tests/web/run.sh

abi-check abi-update abi-freeze: stage
	@$(SCRIPT) OUT="$(SCRATCH)/$@" bash abi/guard.sh $(@:abi-%=%)

soak:
	SOAK_MINUTES=1440 $(CARGO) test --locked --release --test library _soak:: -- --nocapture

bench: stage
	@$(MAKE) --no-print-directory -C benches/codec STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"
	$(CARGO) bench --locked --quiet --bench tick --bench delivery --bench discovery
	@$(MAKE) --no-print-directory -j 1 -o stage -o stage-library bench-server bench-enet bench-decode \
	  bench-web

# ONLY picks among the rows that docs/performance.md names.
bench-server: stage
	@$(MAKE) -s -C benches/engine hosts STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"
	ENGINE_HOSTS="$(SCRATCH)/bench" $(CARGO) bench --locked --quiet --bench server -- $(ONLY)

bench-enet: stage-library
	@$(MAKE) -s -j 1 -C benches/engine $(or $(ONLY),poor_link world echo) STAGE="$(STAGE)" OUT="$(SCRATCH)/bench"

bench-decode:
	$(CARGO) bench --locked --quiet --bench decode

# With GAME=HOST:PORT it flies a new ship in that game, and otherwise it replays a recording.
bench-web:
	$(CARGO) bench --locked --quiet --bench web -- $(GAME)

clean:
	$(CARGO) clean
