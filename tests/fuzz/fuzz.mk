# `make fuzz` runs each tests/fuzz/NAME.c under libFuzzer, ASan and UBSan; `make fuzz-NAME` runs one.
# A new file needs no line here. A failing input is saved in build/test/fuzz.
FUZZ_CC ?= clang
FUZZ_FLAGS ?= -max_total_time=60

FUZZ_NAMES := $(basename $(notdir $(wildcard tests/fuzz/*.c)))
FUZZ_RUNS := $(addprefix fuzz-,$(FUZZ_NAMES))
FUZZ_SANITIZERS = address,undefined -fno-sanitize-recover=all

# Only the code that reads users' text is instrumented. The rest comes from the tests' build.
FUZZED_SOURCES := $(call sources_in,src/format src/service/scheduler) $(wildcard src/service/*.c) \
	src/service/http/head.c src/service/http/media.c src/judge/verdict.c
FUZZED_OBJECTS := $(patsubst %.c,$(BUILD)/fuzz/obj/%.o,$(FUZZED_SOURCES))
UNFUZZED_OBJECTS := $(LIBRARY_OBJECTS) $(call objects_of,$(call sources_in,src/service/web))

.PHONY: fuzz $(FUZZ_RUNS)
.PRECIOUS: $(BUILD)/fuzz/obj/%.o

ifeq ($(ASSERT),)
fuzz $(FUZZ_RUNS): | $(AFTER_DEPS)
	$(MAKE) $(WITH_ASSERTIONS) $@
else
fuzz: $(FUZZ_RUNS)

$(FUZZ_RUNS): fuzz-%: $(BUILD)/fuzz/%
	@mkdir -p $<.corpus
	$< -dict=tests/fuzz/words.dict -artifact_prefix=$<- -timeout=20 -verbosity=0 \
		-print_final_stats=1 $(FUZZ_FLAGS) $<.corpus tests/fuzz/seeds >$<.log 2>&1 || \
		{ cat $<.log; exit 1; }
	@echo "$*: $$(sed -n 's/^stat::number_of_executed_units: //p' $<.log) inputs, no fault"
endif

$(addprefix $(BUILD)/fuzz/,$(FUZZ_NAMES)): $(BUILD)/fuzz/%: $(BUILD)/fuzz/obj/tests/fuzz/%.o \
		$(FUZZED_OBJECTS) $(UNFUZZED_OBJECTS)
	$(call announce,LINK) $(FUZZ_CC) -fsanitize=fuzzer,$(FUZZ_SANITIZERS) -pthread -o $@ $^ $(PACKAGE_LIBS)

$(BUILD)/fuzz/obj/%.o: %.c | $(EMBEDDED_INCLUDES)
	@mkdir -p $(@D)
	$(call announce,CC) $(FUZZ_CC) $(LANGUAGE) $(WARNINGS) -Itests $(PACKAGE_CFLAGS) -O1 -g -MMD -MP \
		-fsanitize=fuzzer-no-link,$(FUZZ_SANITIZERS) -c -o $@ $<

-include $(shell find $(BUILD)/fuzz/obj -name '*.d' 2>/dev/null)
