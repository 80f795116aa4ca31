$(TEST_RUNNER): $(call objects_of,$(addprefix src/cli/,cgroup.c processors.c serve_memory.c))

.PHONY: bench-http bench-policies

bench-http: $(BUILD)/maxtile $(BUILD)/bare-server $(RELEASE_BINARY)
	@tests/service/bench/run $^

$(BUILD)/bare-server: $(call objects_of,tests/service/bench/bare_server.c src/service/http/address.c)
	$(LINK) -o $@ $^ $(PACKAGE_LIBS) $(LDLIBS)

bench-policies: $(BUILD)/bench-policies
	@$<

$(BUILD)/bench-policies: $(call objects_of,tests/service/bench/policies.c tests/service/scheduler/simulation.c \
		$(patsubst %,src/service/scheduler/%.c,queue group rank heap))
	$(LINK) -o $@ $^ -lm $(LDLIBS)
