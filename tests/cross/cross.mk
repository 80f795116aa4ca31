# The kernel and solver suites with no library but libc, for .ci/checks/processors to cross-build.
CROSS_SOURCES := tests/cross/runner.c tests/oracle/oracle.c tests/support/boards.c \
	$(wildcard tests/solver/kernel/*.c) $(addprefix tests/solver/,audit.c test_boundaries.c test_properties.c)

$(BUILD)/cross-tests: $(CROSS_SOURCES) $(LIBRARY_OBJECTS)
	$(COMPILE) -Itests/cross -Itests -static -o $@ $^
