$(TEST_RUNNER): $(call objects_of,src/cli/processors.c)
