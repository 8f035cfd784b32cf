$(OUT)/discovery_example.o: ../examples/discovery.c
