# Builds servers in C, linked with the shared library in STAGE. `make bench` calls this.
# benches/server supplies the load for `hosts`. The comparisons with ENet have their own clients.

PKG_CONFIG := PKG_CONFIG_PATH=$(STAGE)/lib/pkgconfig:$$PKG_CONFIG_PATH pkg-config
build = mkdir -p $(OUT) && $(CC) -std=gnu11 -O2 -Wall -Wextra -Werror $(2) \
	$$($(PKG_CONFIG) --cflags --libs snisnet $(3)) -lm -Wl,-rpath,$(STAGE)/lib -o $(OUT)/$(1)

echo_sources := echo_snisnet.c echo_enet.c
world_sources := replication_snisnet.c replication_enet.c
poor_link_sources := link.c $(world_sources)

.PHONY: hosts snis001 snis068 echo world poor_link
hosts: snis001 snis068

snis001 snis068:
	@$(call build,$@,$@.c)

echo world poor_link:
ifneq ($(shell uname -s),Linux)
	@echo "SKIPPED the $@ benchmark: it needs Linux"
else ifneq ($(shell $(PKG_CONFIG) --exists libenet && echo found),found)
	@echo "SKIPPED the $@ benchmark: it needs ENet (Debian's libenet-dev)"
else
	@$(call build,$@,$@.c $($@_sources),libenet)
	@$(OUT)/$@
endif
