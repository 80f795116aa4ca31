#include "cli/flags.h"

#include <ctype.h>
#include <errno.h>
#include <inttypes.h>
#include <stdio.h>
#include <stdlib.h>
#include <string.h>

#include "maxtile.h"

enum { LABEL_SIZE = 64 };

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
            complain("%s takes a tile, which is a power of two up to 2^48, not '%s'", label, text);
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

static const Flag *find_flag(const Flag *flags, const char *word)
{
    if (strncmp(word, "--", 2) != 0)
        return NULL;
    size_t length = strcspn(word + 2, "=");
    for (const Flag *flag = flags; flag->name; flag++)
        if (strlen(flag->name) == length && strncmp(flag->name, word + 2, length) == 0)
            return flag;
    return NULL;
}

/* Stores the flag at **cursor, and steps over its value if that is a word of its own. */
static bool read_flag(const Flag *flag, char ***cursor)
{
    char label[LABEL_SIZE];
    snprintf(label, sizeof label, "--%s", flag->name);
    const char *equals = strchr(**cursor, '=');
    if (equals)
        return store(flag, label, equals + 1);
    if (flag->kind == FLAG_SWITCH)
        return store(flag, label, "on");
    if ((*cursor)[1])
        return store(flag, label, *++*cursor);
    complain("%s needs a value", label);
    return false;
}

/* With no `--`, one of our options among another program's arguments could be meant for either. */
static bool are_all_theirs(const Flag *flags, char **arguments)
{
    for (; *arguments; arguments++)
        if (find_flag(flags, *arguments)) {
            complain("put '%s' before the program, or '--' there if the option is the program's",
                     *arguments);
            return false;
        }
    return true;
}

bool flags_read(const Usage *usage, int *argc, char **argv, ExitStatus *status)
{
    const char *command = argv[0];
    bool flags_ended = false;
    uint64_t given = 0;
    *argc = 0;
    *status = STATUS_USAGE;
    for (char **cursor = argv + 1; *cursor; cursor++) {
        char *word = *cursor;
        if (flags_ended || word[0] != '-' || word[1] == '\0') {
            if (*argc == usage->max_operands) {
                complain("unexpected '%s'; see 'maxtile %s --help'", word, command);
                return false;
            }
            if (!flags_ended && usage->operand_ends_flags &&
                !are_all_theirs(usage->flags, cursor + 1))
                return false;
            argv[(*argc)++] = word;
            flags_ended |= usage->operand_ends_flags;
        } else if (strcmp(word, "--") == 0) {
            flags_ended = true;
        } else if (strcmp(word, "--help") == 0 || strcmp(word, "-h") == 0) {
            print_help(usage);
            *status = STATUS_DONE;
            return false;
        } else {
            const Flag *flag = find_flag(usage->flags, word);
            if (!flag)
                complain("unknown option '%s'; see 'maxtile %s --help'", word, command);
            if (!flag || !read_flag(flag, &cursor))
                return false;
            given |= UINT64_C(1) << (flag - usage->flags);
        }
    }
    argv[*argc] = NULL;
    return !usage->reads_environment || read_environment(usage->flags, given);
}
