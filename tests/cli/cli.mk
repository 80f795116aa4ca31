$(TEST_RUNNER): $(call objects_of,src/cli/forecast_words.c)
