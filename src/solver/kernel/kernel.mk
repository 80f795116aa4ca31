# How the kernels are compiled. The top Makefile includes this file.

# An instruction set's file is compiled once for each lane width: avx2.c gives avx2.16.o and so on.
KERNEL_SOURCES := $(patsubst %,src/solver/kernel/%.c,avx2 avx512 neon portable)
LANE_WIDTHS = 16 32 64
KERNEL_OBJECTS := $(foreach bits,$(LANE_WIDTHS),$(KERNEL_SOURCES:%.c=$(BUILD)/obj/%.$(bits).o))

# Only a kernel's own file may use its instructions, so that one binary runs on any processor.
ifneq ($(filter x86_64-%,$(shell $(CC) -dumpmachine 2>/dev/null || echo $$(uname -m)-)),)
AVX2_FLAGS = -mavx2 -mbmi -mpopcnt
AVX512_FLAGS = $(AVX2_FLAGS) -mavx512bw -mavx512vl -mavx512vbmi -mavx512bitalg -mavx512vpopcntdq -mgfni
endif
instruction_set_of = $(if $(findstring /avx2,$(1)),$(AVX2_FLAGS))$(if $(findstring /avx512,$(1)),$(AVX512_FLAGS))

.SECONDEXPANSION:
$(KERNEL_OBJECTS): $(BUILD)/obj/%.o: $$(basename $$*).c Makefile src/solver/kernel/kernel.mk | $(AFTER_DEPS)
	@mkdir -p $(@D)
	$(COMPILE) $(OBJECT_FLAGS) $(call instruction_set_of,$<) -DLANE_BITS=$(subst .,,$(suffix $*)) -c -o $@ $<

# The kernels write only to their own thread's boards, and are ten times as slow under TSan.
$(KERNEL_OBJECTS): OBJECT_FLAGS += -fno-sanitize=thread
