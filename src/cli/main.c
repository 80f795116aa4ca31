#include <errno.h>
#include <stdio.h>
#include <string.h>

#include "cli/command.h"
#include "maxtile.h"

static const Command *const commands[] = {
    &serve_command,  &health_command,   &solve_command,
    &replay_command, &generate_command, &judge_command,
    &split_command,  &merge_command,    NULL,
};

static void print_help(FILE *out)
{
    fputs("maxtile finds the largest tile reachable on a 2048 board where no new tile appears.\n\n"
          "usage: maxtile COMMAND [OPTION...]\n\n",
          out);
    for (const Command *const *command = commands; *command; command++)
        fprintf(out, "  %-10s%s\n", (*command)->name, (*command)->summary);
    fputs("\n'maxtile COMMAND --help' lists a command's options; 'maxtile --version' the version.\n"
          "Exit status: 0 done, 1 failed, 2 wrong usage, 3 tile not proven in time.\n",
          out);
}

static ExitStatus dispatch(int argc, char **argv)
{
    if (argc < 2) {
        print_help(stderr);
        return STATUS_USAGE;
    }
    if (argc == 3 && strcmp(argv[1], "help") == 0)
        return dispatch(3, (char *[]){argv[0], argv[2], "--help", NULL});
    const char *word = argv[1];
    if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0 || strcmp(word, "help") == 0) {
        print_help(stdout);
        return STATUS_DONE;
    }
    if (strcmp(word, "--version") == 0) {
        printf("maxtile %s\n", maxtile_version());
        return STATUS_DONE;
    }
    for (const Command *const *command = commands; *command; command++)
        if (strcmp(word, (*command)->name) == 0)
            return (*command)->run(argc - 1, argv + 1);
    complain("unknown command '%s'; see 'maxtile --help'", word);
    return STATUS_USAGE;
}

int main(int argc, char **argv)
{
    ExitStatus status = dispatch(argc, argv);
    if (fflush(stdout) != 0 || ferror(stdout)) {
        complain("cannot write the output: %s", strerror(errno));
        return STATUS_FAILED;
    }
    return (int)status;
}
