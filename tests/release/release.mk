# Release 1.0.0, built from history, for the checks and benchmarks that hold this tree against it.
RELEASE_COMMIT = 0565afb
RELEASE := $(BUILD)/1.0.0
RELEASE_BINARY := $(RELEASE)/build/maxtile

$(RELEASE_BINARY): | $(AFTER_DEPS)
	rm -rf $(RELEASE) && mkdir -p $(RELEASE)
	git archive $(RELEASE_COMMIT) | tar -x -C $(RELEASE)
	$(MAKE) -C $(RELEASE) BUILD=build
