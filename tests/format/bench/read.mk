# `make bench-read` shows how the cost of reading grows, and times usual requests beside the last release.
READ_BENCH_OBJECTS := $(call objects_of,$(call sources_in,src/format)) $(LIBRARY_OBJECTS)
RELEASE_TREE = $(BUILD)/$(RELEASE)

.PHONY: bench-read

bench-read: $(BUILD)/bench-read-growth $(BUILD)/bench-read-usual $(BUILD)/bench-read-release
	@$(BUILD)/bench-read-growth
	@printf '\nProcessor time to read a usual request\n%10s %15s %15s %15s %15s\n' \
		'' 'JSON 4x4' 'JSON 20x20' 'judge 20x20' 'CSV 20x20'
	@for turn in 1 2; do $(BUILD)/bench-read-release $(RELEASE); $(BUILD)/bench-read-usual 'this tree'; done

$(BUILD)/bench-read-growth $(BUILD)/bench-read-usual: $(BUILD)/bench-read-%: \
		$(BUILD)/obj/tests/format/bench/%.o $(READ_BENCH_OBJECTS)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) -lm $(LDLIBS)

$(BUILD)/bench-read-release: tests/format/bench/usual.c | $(RELEASE_BINARY)
	$(LINK) -std=c11 -D_GNU_SOURCE -Itests -I$(RELEASE_TREE)/src -DREQUEST_HEADER='"read/request.h"' -o $@ $< \
		$(RELEASE_TREE)/build/obj/src/read/*.o $(RELEASE_TREE)/build/obj/src/text/*.o \
		$(RELEASE_TREE)/build/libmaxtile.o $(PACKAGE_LIBS) -lm $(LDLIBS)
