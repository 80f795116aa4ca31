# The sample solutions are model-written, in the styles of students and apart from the judge's own
# models of mistakes. .ci/checks/judge has the judge build and judge them all.
SOLUTION_DIR = tests/judge/solutions

.PHONY: bench-judge

# The check suite runs two of them as programs.
TEST_FLAGS += -DSOLUTIONS='"$(BUILD)/solutions"'
$(TEST_RUNNER): | $(addprefix $(BUILD)/solutions/,right/plain.c wrong/same_scan_order.c)

# No sanitizers: these are the programs on trial, not the product.
$(BUILD)/solutions/%.c: $(SOLUTION_DIR)/%.c $(SOLUTION_DIR)/input.h | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 $(WARNINGS) -o $@ $<

# The models run on one thread, and are ten times as slow under TSan.
$(call objects_of,$(call sources_in,src/judge/diagnosis src/judge/generator)): OBJECT_FLAGS += -fno-sanitize=thread

# ONLY=catches, ONLY=cuts or ONLY=overhead runs one part, and SEEDS=5 tries more series of boards.
judge_part = $(if $(filter $(1),$(or $(ONLY),$(1))),$(2))
bench-judge: $(BUILD)/bench-judge $(BUILD)/maxtile $(BUILD)/solutions/right/plain.c $(RELEASE_BINARY)
	$(call judge_part,catches,$(BUILD)/bench-judge $(or $(SEEDS),1) $(SOLUTION_DIR)/wrong/*)
	$(call judge_part,cuts,tests/judge/bench/cuts $(BUILD)/maxtile)
	$(call judge_part,overhead,tests/judge/bench/overhead $(RELEASE_BINARY) $(BUILD)/maxtile)

$(BUILD)/bench-judge: $(call objects_of,tests/judge/bench/catches.c) $(APP_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)
