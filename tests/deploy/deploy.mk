# Tests of what is in deploy/. docs/deployment.md says what each needs.
.PHONY: test-container test-install test-manifests test-replicas

test-container test-install:
	tests/deploy/$(@:test-%=%)

test-manifests test-replicas: $(BUILD)/maxtile
	MAXTILE=$< tests/deploy/$(@:test-%=%)
