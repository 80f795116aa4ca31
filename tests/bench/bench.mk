BENCH_OBJECTS := $(call objects_of,$(wildcard tests/bench/*.c) tests/support/boards.c tests/oracle/oracle.c)

.PHONY: bench ask-the-inner-make

# The library as the compiler $(1) builds it. Empty unless that is installed, and the part
# `compilers` will run.
library_by = $(and $(filter compilers,$(or $(ONLY),compilers)),$(shell command -v $(1)), \
	$(BUILD)/by-$(1)/libmaxtile.so.$(VERSION))

# PEER="program ..." adds programs that solve one board in the judge's format at 10 moves.
# ONLY="speed threads" runs just those parts. SEED=7 draws fresh boards in place of the stored ones.
bench: $(BUILD)/bench $(BUILD)/baseline $(BUILD)/maxtile $(RELEASE_LIBRARY) \
		$(call library_by,gcc) $(call library_by,clang)
	@ONLY='$(ONLY)' SEED='$(SEED)' \
		GCC_LIBRARY='$(call library_by,gcc)' CLANG_LIBRARY='$(call library_by,clang)' \
		$(BUILD)/bench $(BUILD)/baseline $(RELEASE_LIBRARY) $(PEER)

$(BUILD)/by-%/libmaxtile.so.$(VERSION): ask-the-inner-make
	@$(MAKE) -s BUILD=$(@D) CC=$* $@

$(BUILD)/bench: $(BENCH_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) -lm -ldl $(LDLIBS)

$(BUILD)/baseline: tests/bench/baseline/baseline.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(CFLAGS) -o $@ $<
