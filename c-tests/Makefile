# Builds every C and C++ file here against the copy of snisnet installed in STAGE, once shared
# and once static, and runs it. Called by `make test`; ONLY=prefix picks some of them.
#
# A name ending in _2013 is built with the snisnet-2013 module. SANITIZE=address,undefined builds
# with sanitizers, and RUN='valgrind ...' runs each test under a tool. With a compiler for Windows,
# it leaves out the tests that include one of UNIX_HEADERS; "system.h" has what most need of them.

LINKAGES ?= shared static
# Most tests wait more than they work, and each has ports or a network of its own.
AT_ONCE ?= 4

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
INPUTS := $(wildcard *.h $(STAGE)/include/snisnet/*) $(STAGE)/lib/libsnisnet.a

module = $(if $(filter %_2013,$*),snisnet-2013,snisnet)
flags = $(STRICT) -I$(OUT) $(shell $(PKG_CONFIG) --cflags $(module))
shared = $(shell $(PKG_CONFIG) --libs $(module)) -Wl,-rpath,$(STAGE)/lib -lm $(SOCKETS)
static = $(subst -lsnisnet,-l:libsnisnet.a,$(shell $(PKG_CONFIG) --static --libs $(module)))

.PHONY: run
run: $(PROGRAMS)
	@$(if $^,,$(error no test starts with "$(ONLY)"))
	@printf '%s\n' $^ | xargs -n 1 -P $(AT_ONCE) \
	  sh -c 'timeout 300 "$$@" || { echo "FAILED: $$*"; exit 1; }' run $(RUN)
	@echo "c-tests: $(words $^) passed"

$(OUT)/%.shared: %.c $(INPUTS) | $(OUT)
	@$(CC) -std=gnu11 $(flags) $< $(shared) -o $@
$(OUT)/%.static: %.c $(INPUTS) | $(OUT)
	@$(CC) -std=gnu11 $(flags) $< $(static) -o $@
$(OUT)/%.shared: %.cpp $(INPUTS) | $(OUT)
	@$(CXX) -std=c++17 -fno-exceptions -fno-rtti $(flags) $< $(shared) -o $@
$(OUT)/%.static: %.cpp $(INPUTS) | $(OUT)
	@$(CXX) -std=c++17 -fno-exceptions -fno-rtti $(flags) $< $(static) -o $@

$(OUT):
	@mkdir -p $@

# Rules that only some tests need.
-include $(wildcard *.mk)
