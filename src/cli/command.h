/* The commands, one a file, and what they share. */
#ifndef CLI_COMMAND_H
#define CLI_COMMAND_H

typedef enum {
    STATUS_DONE = 0,
    STATUS_FAILED = 1, /* bad input, or a judged program is wrong */
    STATUS_USAGE = 2,
    STATUS_UNPROVEN = 3
} ExitStatus;

typedef struct {
    const char *name;
    const char *summary;
    ExitStatus (*run)(int argc, char **argv); /* argv[0] is the command's name */
} Command;

extern const Command serve_command;
extern const Command health_command;
extern const Command solve_command;
extern const Command replay_command;
extern const Command generate_command;
extern const Command judge_command;
extern const Command split_command;
extern const Command merge_command;

/* Prints "maxtile: MESSAGE" as one line on standard error, with control bytes made harmless. */
void complain(const char *format, ...) __attribute__((format(printf, 1, 2)));

#endif
