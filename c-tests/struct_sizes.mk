# The fields of every struct that starts with struct_size, from the installed headers.
$(OUT)/struct_sizes.o: $(OUT)/struct_sizes.inc
$(OUT)/struct_sizes.inc: struct_sizes.awk $(wildcard $(STAGE)/include/snisnet/*.h) | $(OUT)
	@awk -f $^ > $@
