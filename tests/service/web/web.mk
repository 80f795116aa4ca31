.PHONY: screenshots

# A picture of each state of the page, to look over after a change.
screenshots: $(BUILD)/maxtile
	MAXTILE=$< bash -ec 'source tests/service/web/setup.sh; node tests/service/web/screenshots.js $(BUILD)/screenshots'
