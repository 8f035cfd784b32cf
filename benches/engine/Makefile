# Builds servers in C, linked with the shared library in STAGE. `make bench` calls this.
# benches/server supplies the load for `hosts`, and `echo` has its own clients.

PKG_CONFIG := PKG_CONFIG_PATH=$(STAGE)/lib/pkgconfig:$$PKG_CONFIG_PATH pkg-config
build = mkdir -p $(OUT) && $(CC) -std=gnu11 -O2 -Wall -Wextra -Werror $(2) \
	$$($(PKG_CONFIG) --cflags --libs snisnet $(3)) -lm -Wl,-rpath,$(STAGE)/lib -o $(OUT)/$(1)

.PHONY: hosts snis001 snis068 world echo
hosts: snis001 snis068 world

snis001 snis068 world:
	@$(call build,$@,$@.c)

echo:
ifneq ($(shell uname -s),Linux)
	@echo "SKIPPED the echo benchmark: it needs Linux's epoll"
else ifneq ($(shell $(PKG_CONFIG) --exists libenet && echo found),found)
	@echo "SKIPPED the echo benchmark: it needs ENet (Debian's libenet-dev)"
else
	@$(call build,$@,echo.c echo_snisnet.c echo_enet.c,libenet)
	@$(OUT)/$@
endif
