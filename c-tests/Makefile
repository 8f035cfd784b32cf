# Compiles every C and C++ file here, links it with the shared and with the static library that are
# installed in STAGE, and runs both programs. `make test` calls this. ONLY=prefix picks some files.
#
# A name ending in _2013 is built with the snisnet-2013 module. SANITIZE=address,undefined builds
# with sanitizers, and RUN='valgrind ...' runs each test under a tool. With a compiler for Windows,
# it leaves out the tests that include one of UNIX_HEADERS; "system.h" has what most need of them.

LINKAGES ?= shared static
# Most tests wait more than they work, and each has ports or a network of its own.
AT_ONCE ?= 8

PKG_CONFIG := PKG_CONFIG_PATH=$(STAGE)/lib/pkgconfig pkg-config
STRICT := -g -O1 -Wall -Wextra -Werror -pthread \
	$(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
SOURCES := $(wildcard $(ONLY)*.c $(ONLY)*.cpp)
ifneq ($(findstring mingw,$(shell $(CC) -dumpmachine)),)
UNIX_HEADERS := sys/|arpa/|net|poll|unistd|lobby_namespace|(snisnet/)?(packed_buffer|socket_io|ssgl)
SOURCES := $(shell grep -LE 'include [<"]($(UNIX_HEADERS))' $(SOURCES))
SOCKETS := -lws2_32
endif
TESTS := $(basename $(SOURCES))
PROGRAMS := $(foreach linkage,$(LINKAGES),$(TESTS:%=$(OUT)/%.$(linkage)))
HEADERS := $(wildcard *.h $(STAGE)/include/snisnet/*)

module = $(if $(filter %_2013,$*),snisnet-2013,snisnet)
flags = $(STRICT) -I$(OUT) $(shell $(PKG_CONFIG) --cflags $(module))
linker = $(if $(wildcard $*.cpp),$(CXX),$(CC)) $(STRICT)
shared = $(shell $(PKG_CONFIG) --libs $(module)) -Wl,-rpath,$(STAGE)/lib -lm $(SOCKETS)
static = $(subst -lsnisnet,-l:libsnisnet.a,$(shell $(PKG_CONFIG) --static --libs $(module)))

.PHONY: run
run: $(PROGRAMS)
	@$(if $^,,$(error no test starts with "$(ONLY)"))
	@printf '%s\n' $^ | xargs -n 1 -P $(AT_ONCE) \
	  sh -c 'timeout 300 "$$@" || { echo "FAILED: $$*"; exit 1; }' run $(RUN)
	@echo "c-tests: $(words $^) passed"

# Keeps the objects, so that a change to the library only links the programs again.
.SECONDARY:
$(OUT)/%.o: %.c $(HEADERS) | $(OUT)
	@$(CC) -std=gnu11 $(flags) -c $< -o $@
$(OUT)/%.o: %.cpp $(HEADERS) | $(OUT)
	@$(CXX) -std=c++17 -fno-exceptions -fno-rtti $(flags) -c $< -o $@
$(OUT)/%.shared: $(OUT)/%.o $(STAGE)/lib/libsnisnet.a
	@$(linker) $< $(shared) -o $@
$(OUT)/%.static: $(OUT)/%.o $(STAGE)/lib/libsnisnet.a
	@$(linker) $< $(static) -o $@

$(OUT):
	@mkdir -p $@

# Rules that only some tests need.
-include $(wildcard *.mk)
