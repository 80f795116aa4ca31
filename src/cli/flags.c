#include "cli/flags.h"

#include <ctype.h>
#include <errno.h>
#include <getopt.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "format/text/buffer.h"
#include "maxtile.h"

enum { LABEL_SIZE = 64, MAX_FLAGS = 64 };
enum { OPERAND = 1, FIRST_FLAG = 256 }; /* from getopt_long */

static bool read_number(const char *text, uint64_t min, uint64_t max, uint64_t *number)
{
    char *end = NULL;
    errno = 0;
    *number = strtoull(text, &end, 10);
    return isdigit((unsigned char)*text) && !*end && !errno && *number >= min && *number <= max;
}

static bool store_kernel(const Flag *flag, const char *label, const char *text)
{
    char known[LABEL_SIZE] = "";
    for (int i = 0; maxtile_kernel_name(i); i++) {
        if (strcmp(text, maxtile_kernel_name(i)) == 0) {
            *(const char **)flag->value = text;
            return true;
        }
        size_t used = strlen(known);
        snprintf(known + used, sizeof known - used, "%s%s", i ? ", " : "", maxtile_kernel_name(i));
    }
    complain("%s takes a kernel that this processor has (%s), not '%s'", label, known, text);
    return false;
}

/* `label` names the flag or variable in a complaint. */
static bool store(const Flag *flag, const char *label, const char *text)
{
    uint64_t number = 0;
    switch (flag->kind) {
    case FLAG_SWITCH:
    case FLAG_ON_OFF:
        *(bool *)flag->value = strcmp(text, "on") == 0;
        if (*(bool *)flag->value || strcmp(text, "off") == 0)
            return true;
        complain("%s takes on or off, not '%s'", label, text);
        return false;
    case FLAG_INT:
    case FLAG_UINT64:
        if (!read_number(text, flag->min, flag->max, &number)) {
            complain("%s takes a whole number from %" PRIu64 " to %" PRIu64 ", not '%s'", label,
                     flag->min, flag->max, text);
            return false;
        }
        if (flag->kind == FLAG_INT)
            *(int *)flag->value = (int)number;
        else
            *(uint64_t *)flag->value = number;
        return true;
    case FLAG_TILE:
        if (!read_number(text, 1, MAXTILE_MAX_SUM, &number) || (number & (number - 1))) {
            complain("%s takes a tile, which is a power of two up to 2^48, not %s", label, text);
            return false;
        }
        *(uint64_t *)flag->value = number;
        return true;
    case FLAG_MOVES:
        if (strcmp(text, "unlimited") == 0) {
            *(int *)flag->value = MAXTILE_UNLIMITED;
        } else if (read_number(text, 0, MAXTILE_MAX_MOVES, &number)) {
            *(int *)flag->value = (int)number;
        } else {
            complain("%s takes 0 to %d or unlimited, not '%s'", label, MAXTILE_MAX_MOVES, text);
            return false;
        }
        return true;
    case FLAG_KERNEL: return store_kernel(flag, label, text);
    case FLAG_TEXT: *(const char **)flag->value = text; return true;
    case FLAG_TEXTS: buffer_add_bytes(flag->value, text, strlen(text) + 1); return true;
    }
    return false;
}

/* Fills in from the environment the flags whose bit in `given` is clear. */
static bool read_environment(const Flag *flags, uint64_t given)
{
    for (const Flag *flag = flags; flag->name; flag++, given >>= 1) {
        char variable[LABEL_SIZE];
        snprintf(variable, sizeof variable, "MAXTILE_%s", flag->name);
        for (char *c = variable; *c; c++)
            *c = (char)(*c == '-' ? '_' : toupper((unsigned char)*c));
        const char *text = getenv(variable);
        if (!(given & 1) && text && *text && !store(flag, variable, text))
            return false;
    }
    return true;
}

static void print_help(const Usage *usage)
{
    printf("usage: maxtile %s\n\n%s\n", usage->synopsis, usage->description);
    for (const Flag *flag = usage->flags; flag->name; flag++) {
        char label[LABEL_SIZE];
        snprintf(label, sizeof label, "--%s %s", flag->name,
                 flag->placeholder ? flag->placeholder : "");
        printf("  %-25s %s\n", label, flag->help);
    }
    if (usage->reads_environment)
        puts("\nEach option is also a variable: --port is MAXTILE_PORT. The option wins.");
}

/* Names are written in full, so that a flag added later changes no script's meaning. */
static bool spells_out(const char *word, const char *name)
{
    return strncmp(word, "--", 2) == 0 && strcspn(word + 2, "=") == strlen(name) &&
           strncmp(word + 2, name, strlen(name)) == 0;
}

/* With no `--`, one of our options among another program's arguments could be meant for either. */
static bool are_all_theirs(const Flag *flags, char **arguments)
{
    for (; *arguments; arguments++)
        for (const Flag *flag = flags; flag->name; flag++)
            if (spells_out(*arguments, flag->name)) {
                complain("put '%s' before the program, or '--' there if the option is the "
                         "program's",
                         *arguments);
                return false;
            }
    return true;
}

/* getopt_long returns FIRST_FLAG + i for flags[i]. */
static void list_options(const Flag *flags, struct option *options)
{
    for (int i = 0; flags[i].name; i++) {
        int takes = flags[i].kind == FLAG_SWITCH ? optional_argument : required_argument;
        *options++ = (struct option){flags[i].name, takes, NULL, FIRST_FLAG + i};
    }
    *options++ = (struct option){"help", no_argument, NULL, 'h'};
    *options = (struct option){0};
}

/* `found` is what getopt_long made of the word. */
static bool read_flag(const Flag *flags, int found, const char *word, const char *command,
                      uint64_t *given)
{
    int index = (found == ':' ? optopt : found) - FIRST_FLAG;
    if (index < 0 || !spells_out(word, flags[index].name)) {
        complain("unknown option '%s'; see 'maxtile %s --help'", word, command);
        return false;
    }
    if (found == ':') {
        complain("%s needs a value", word);
        return false;
    }
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "--%s", flags[index].name);
    *given |= UINT64_C(1) << index;
    return store(&flags[index], label, optarg ? optarg : "on");
}

bool flags_read(const Usage *usage, int *argc, char **argv, ExitStatus *status)
{
    struct option options[MAX_FLAGS + 2];
    list_options(usage->flags, options);
    const char *command = argv[0];
    uint64_t given = 0;
    int operands = 0; /* gathered in the places that getopt_long has passed */
    *status = STATUS_USAGE;
    while (optind < *argc) {
        char *word = argv[optind];
        int found = getopt_long(*argc, argv, "-:h", options, NULL); /* in order, and silently */
        if (found == -1)
            break;
        if (found == 'h') {
            print_help(usage);
            *status = STATUS_DONE;
            return false;
        }
        if (found != OPERAND) {
            if (!read_flag(usage->flags, found, word, command, &given))
                return false;
            continue;
        }
        argv[operands++] = word;
        if (operands == 1 && usage->starts_command && usage->starts_command(word)) {
            if (!are_all_theirs(usage->flags, argv + optind))
                return false;
            break;
        }
    }
    while (optind < *argc)
        argv[operands++] = argv[optind++];
    if (operands > usage->max_operands) {
        complain("unexpected '%s'; see 'maxtile %s --help'", argv[usage->max_operands], command);
        return false;
    }
    *argc = operands;
    argv[operands] = NULL;
    return !usage->reads_environment || read_environment(usage->flags, given);
}
