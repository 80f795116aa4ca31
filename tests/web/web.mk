.PHONY: screenshots

# A picture of each state of the page, to look over after a change.
screenshots: $(BUILD)/maxtile
	MAXTILE=$< bash -ec 'source tests/web/setup.sh; node tests/web/screenshots.js $(BUILD)/screenshots'
