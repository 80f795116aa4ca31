# Tests of what is in deploy/. docs/deployment.md says what each needs.
WITH_IMAGE = test-container test-orchestrators
WITH_COMMAND = test-manifests test-replicas test-frontends test-monitoring
.PHONY: test-install $(WITH_IMAGE) $(WITH_COMMAND) $(BUILD)/image.tar

test-install:
	tests/deploy/install

$(BUILD)/image.tar:
	tests/deploy/build-image $@

$(WITH_IMAGE): $(BUILD)/image.tar
	IMAGE_FILE=$< tests/deploy/$(@:test-%=%)

$(WITH_COMMAND): $(BUILD)/maxtile
	MAXTILE=$< tests/deploy/$(@:test-%=%)
