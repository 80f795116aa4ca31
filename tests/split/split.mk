.PHONY: bench-split

# Prints the table of docs/split.md. It needs what .ci/checks/split installs.
bench-split: $(BUILD)/maxtile
	@MAXTILE=$< tests/split/bench
