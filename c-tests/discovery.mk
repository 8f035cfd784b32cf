$(OUT)/discovery_example.shared $(OUT)/discovery_example.static: ../examples/discovery.c
