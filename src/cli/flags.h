/* Reads a command's options from one table, which also gives its --help. */
#ifndef CLI_FLAGS_H
#define CLI_FLAGS_H

#include <stdbool.h>
#include <stdint.h>

#include "cli/command.h"

typedef enum {
    FLAG_SWITCH, /* bool; takes no value */
    FLAG_ON_OFF, /* bool */
    FLAG_INT,    /* int, from min to max */
    FLAG_UINT64, /* uint64_t, from min to max */
    FLAG_TILE,   /* uint64_t: a power of two */
    FLAG_MOVES,  /* int: 0 to MAXTILE_MAX_MOVES, or "unlimited" */
    FLAG_KERNEL, /* const char *: one that this processor has */
    FLAG_TEXT,   /* const char * */
    FLAG_TEXTS   /* Buffer: gains each value given, with its NUL */
} FlagKind;

typedef struct {
    const char *name; /* without the dashes; NULL ends a table */
    FlagKind kind;
    void *value;             /* holds the default until the flag is given */
    const char *placeholder; /* for --help: "N" */
    const char *help;
    uint64_t min;
    uint64_t max;
} Flag;

typedef struct {
    const char *synopsis;    /* "solve [OPTION...] [FILE...]" */
    const char *description; /* lines, each ending in a newline */
    const Flag *flags;
    int max_operands;
    /* Whether the first operand is a program, which owns the words after it. May be NULL. */
    bool (*starts_command)(const char *first_operand);
    bool reads_environment; /* --queue falls back on MAXTILE_QUEUE, and so on */
} Usage;

/* Stores each "--name value" or "--name=value", and leaves the operands in argv[0] to
 * argv[*argc - 1], followed by NULL. Returns false if the command should now end with *status,
 * because help or a usage error was printed. Call it once in a process. */
bool flags_read(const Usage *usage, int *argc, char **argv, ExitStatus *status);

#endif
