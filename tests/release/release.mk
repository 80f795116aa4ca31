# Builds the earlier releases from the git history. Checks and benchmarks compare this tree with them.
RELEASES = 1.0.0 1.1.0
COMMIT_1.0.0 = 0565afb
COMMIT_1.1.0 = b8d1d7b

# The benchmarks compare with the latest release.
RELEASE := $(lastword $(RELEASES))
RELEASE_BINARY := $(BUILD)/$(RELEASE)/build/maxtile
RELEASE_LIBRARY := $(BUILD)/$(RELEASE)/build/libmaxtile.so.$(RELEASE)

RELEASE_BINARIES := $(RELEASES:%=$(BUILD)/%/build/maxtile)

.PHONY: releases
releases: $(RELEASE_BINARIES)

$(RELEASE_BINARIES): $(BUILD)/%/build/maxtile: | $(AFTER_DEPS)
	rm -rf $(BUILD)/$* && mkdir -p $(BUILD)/$*
	git archive $(COMMIT_$*) | tar -x -C $(BUILD)/$*
	$(MAKE) -s -C $(BUILD)/$* BUILD=build WERROR= build/libmaxtile.so.$* all

$(RELEASE_LIBRARY): | $(RELEASE_BINARY) ;
