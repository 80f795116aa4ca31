BENCH_OBJECTS := $(call objects_of,$(call sources_in,tests/bench) tests/support/boards.c tests/oracle/oracle.c)

.PHONY: bench

# PEER="program ..." adds programs that solve one board in the judge's format at 10 moves.
# ONLY="speed threads" runs just those parts. SEED=7 draws fresh boards in place of the stored ones.
bench: $(BUILD)/bench $(BUILD)/baseline $(BUILD)/maxtile $(RELEASE_LIBRARY)
	@ONLY='$(ONLY)' SEED='$(SEED)' $(BUILD)/bench $(BUILD)/baseline $(RELEASE_LIBRARY) $(PEER)

$(BUILD)/bench: $(BENCH_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) -lm -ldl $(LDLIBS)

$(BUILD)/baseline: tests/bench/baseline/baseline.c | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 $(CFLAGS) -o $@ $<
