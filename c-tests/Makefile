# Builds every C and C++ file here against the copy of snisnet installed in STAGE, once shared
# and once static, and runs it. Called by `make test`; ONLY=prefix picks some of them.
#
# A name ending in _2013 is built with the snisnet-2013 module. SANITIZE=address,undefined builds
# with sanitizers, and RUN='valgrind ...' runs each test under a tool.

PKG_CONFIG := PKG_CONFIG_PATH=$(STAGE)/lib/pkgconfig pkg-config
STRICT := -g -O1 -Wall -Wextra -Werror -pthread \
	$(if $(SANITIZE),-fsanitize=$(SANITIZE) -fno-sanitize-recover=all)
TESTS := $(basename $(wildcard $(ONLY)*.c $(ONLY)*.cpp))
PROGRAMS := $(foreach linkage,shared static,$(TESTS:%=$(OUT)/%.$(linkage)))
INPUTS := $(wildcard *.h $(STAGE)/include/snisnet/*) $(STAGE)/lib/libsnisnet.a

module = $(if $(filter %_2013,$*),snisnet-2013,snisnet)
flags = $(STRICT) -I$(OUT) $(shell $(PKG_CONFIG) --cflags $(module))
shared = $(shell $(PKG_CONFIG) --libs $(module)) -Wl,-rpath,$(STAGE)/lib -lm
static = $(subst -lsnisnet,-l:libsnisnet.a,$(shell $(PKG_CONFIG) --static --libs $(module)))

.PHONY: run
run: $(PROGRAMS)
	@passed=0 failed=0; \
	for program in $(PROGRAMS); do \
	  if timeout 120 $(RUN) $$program; then passed=$$((passed + 1)); \
	  else failed=$$((failed + 1)); echo "FAILED: $$program"; fi; \
	done; \
	echo "c-tests: $$passed passed, $$failed failed"; [ $$failed = 0 ] && [ $$passed != 0 ]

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
