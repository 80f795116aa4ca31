TEST_LDFLAGS += -Wl,--wrap=malloc,--wrap=calloc,--wrap=realloc
