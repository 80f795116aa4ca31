$(TEST_RUNNER): $(call objects_of,$(addprefix src/cli/,cgroup.c processors.c serve_memory.c))

.PHONY: bench-http

bench-http: $(BUILD)/maxtile $(BUILD)/bare-server $(RELEASE_BINARY)
	@tests/http/bench $^

$(BUILD)/bare-server: $(call objects_of,tests/http/bare_server.c src/http/address.c)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)
