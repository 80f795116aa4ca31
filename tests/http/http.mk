$(TEST_RUNNER): $(call objects_of,src/cli/processors.c)

.PHONY: bench-http

bench-http: $(BUILD)/maxtile $(BUILD)/bare-server
	@MAXTILE=$(BUILD)/maxtile tests/http/bench $(BUILD)/bare-server

$(BUILD)/bare-server: $(call objects_of,tests/http/bare_server.c src/http/address.c)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)
