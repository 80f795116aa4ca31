# The check suite is one program. It holds every C file in the folders that mirror src, except for
# the benchmarks and the judge's sample solutions, which are programs of their own.
TEST_FOLDERS := tests/support tests/oracle $(patsubst src/%/,tests/%,$(filter %/,$(wildcard src/*/)))
TEST_SOURCES := $(sort $(shell find $(TEST_FOLDERS) -name '*.c' ! -path '*/bench/*' ! -path '*/solutions/*'))
TEST_OBJECTS := $(call objects_of,$(TEST_SOURCES))
TEST_RUNNER := $(BUILD)/run-tests

.PHONY: test check test-programs lint format

check: test

ifneq ($(ASSERT),)
# CK_RUN_SUITE=name runs one suite.
test: test-programs
	$(TEST_RUNNER)

test-programs: $(TEST_RUNNER) $(BUILD)/maxtile

$(TEST_RUNNER): $(TEST_OBJECTS) $(APP_OBJECTS) $(LIBRARY_OBJECTS)
	$(LINK) $(TEST_LDFLAGS) -o $@ $^ $(PACKAGE_LIBS) $$($(PKG_CONFIG) --libs check) $(LDLIBS)
else
# Tests need assertions, so a second make builds and runs them in a folder of their own.
WITH_ASSERTIONS = ASSERT=1 BUILD=$(BUILD)/test

test test-programs: | $(AFTER_DEPS)
	$(MAKE) $(WITH_ASSERTIONS) $@

.PHONY: $(TEST_RUNNER)
$(TEST_RUNNER):
	$(error `make test-programs` builds the suite, as $(BUILD)/test/run-tests)
endif

# Tests run from the repository's root, and find the command at MAXTILE_BINARY.
TEST_FLAGS = -Itests -DMAXTILE_BINARY='"$(BUILD)/maxtile"' $(PACKAGE_CFLAGS) \
	$$($(PKG_CONFIG) --cflags check)
$(BUILD)/obj/tests/%.o: OBJECT_FLAGS = $(TEST_FLAGS)
# The oracle runs on one thread, and is ten times as slow under TSan.
$(BUILD)/obj/tests/oracle/%.o: OBJECT_FLAGS = $(TEST_FLAGS) -fno-sanitize=thread

# `make lint FILES="a.c b.h"` and `make format FILES=…` take just those.
FILES = $(shell find src tests -name '*.[ch]' -not -path '*/node_modules/*')

# How many steps the static analyser may take in one function. Its default is 225000, which makes
# linting about three times as slow.
ANALYZER_STEPS = 75000

lint: $(EMBEDDED_INCLUDES)
	clang-format --dry-run --Werror $(FILES)
	printf '%s\n' $(filter %.c,$(FILES)) | \
		xargs -P "$$(nproc)" -I{} clang-tidy --quiet {} -- \
		$(LANGUAGE) $(TEST_FLAGS) $(AVX512_FLAGS) -DLANE_BITS=16 -fno-caret-diagnostics \
		-Xclang -analyzer-config -Xclang max-nodes=$(ANALYZER_STEPS)

format:
	clang-format -i $(FILES)
