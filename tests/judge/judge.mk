# The sample solutions are model-written, in the styles of students and apart from the judge's own
# models of mistakes. Each becomes a program of the same name under $(BUILD)/solutions.
SOLUTION_DIR = tests/judge/solutions
SOLUTIONS := $(patsubst $(SOLUTION_DIR)/%,$(BUILD)/solutions/%,$(sort $(wildcard $(SOLUTION_DIR)/*/*)))
WRONG_SOLUTIONS := $(filter $(BUILD)/solutions/wrong/%,$(SOLUTIONS))
PYTHON ?= python3

.PHONY: solutions bench-judge

solutions: $(SOLUTIONS)

# The check suite judges two of them; .ci/checks/judge judges all.
TEST_FLAGS += -DSOLUTIONS='"$(BUILD)/solutions"'
$(TEST_RUNNER): | $(addprefix $(BUILD)/solutions/,right/plain.c wrong/same_scan_order.c)

# SEEDS=1 is quicker.
bench-judge: $(BUILD)/bench-judge $(WRONG_SOLUTIONS)
	$(BUILD)/bench-judge $(or $(SEEDS),5) $(WRONG_SOLUTIONS)

$(BUILD)/bench-judge: $(call objects_of,tests/judge/bench.c) $(APP_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)

# No sanitizers: these are the programs on trial, not the product.
$(BUILD)/solutions/%.c: $(SOLUTION_DIR)/%.c $(SOLUTION_DIR)/input.h | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(CC) -std=c11 -O2 $(WARNINGS) -Itests -o $@ $<

$(BUILD)/solutions/%.py: $(SOLUTION_DIR)/%.py
	@mkdir -p $(@D)
	{ $(PYTHON) -c 'import sys; print("#!" + sys.executable, "-S")' && cat $<; } >$@
	chmod +x $@

$(BUILD)/solutions/%.java: $(SOLUTION_DIR)/%.java
	javac -Xlint -Werror -d $@.classes $<
	printf '#!/bin/sh\nexec java -XX:+UseSerialGC -XX:TieredStopAtLevel=1 -cp "$$0.classes" Main\n' >$@
	chmod +x $@
